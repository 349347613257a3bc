#include "tests/bench/osg_board.hpp"

#include <algorithm>
#include <array>
#include <osg/CullFace>
#include <osg/Geode>
#include <osg/LightSource>
#include <osg/MatrixTransform>
#include <osg/Texture2D>
#include <osgShadow/ShadowMap>
#include <osgShadow/ShadowedScene>
#include <osgUtil/Optimizer>
#include <osgViewer/Viewer>
#include <random>
#include <stdexcept>
#include <utility>
#include <vector>

namespace rally {
namespace {

using osg::ref_ptr;
using osg::Vec3;

constexpr int texture_count = 8;
constexpr unsigned receives_shadows = 1;
constexpr unsigned casts_shadows = 2;

class Surface {
 public:
  void add_vertex(const Vec3& position, const Vec3& normal) {
    positions_->push_back(position);
    normals_->push_back(normal);
  }

  void add_face(unsigned a, unsigned b, unsigned c, unsigned d) {
    for (const unsigned corner : {a, b, c, a, c, d}) {
      triangles_->push_back(corner);
    }
  }

  void add_quad(const Vec3& origin, const Vec3& u, const Vec3& v) {
    const unsigned first = positions_->size();
    Vec3 normal = u ^ v;
    normal.normalize();
    for (const osg::Vec2& corner : {osg::Vec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
      add_vertex(origin + u * corner.x() + v * corner.y(), normal);
      texture_points_->push_back(corner);
    }
    add_face(first, first + 1, first + 2, first + 3);
  }

  ref_ptr<osg::Geode> node(osg::StateSet* state) const {
    const ref_ptr geometry = new osg::Geometry;
    geometry->setVertexArray(positions_);
    geometry->setNormalArray(normals_, osg::Array::BIND_PER_VERTEX);
    if (state->getNumTextureAttributeLists() > 0) {
      geometry->setTexCoordArray(0, texture_points_);
    }
    geometry->addPrimitiveSet(triangles_);
    geometry->setStateSet(state);
    geometry->setUseDisplayList(false);
    geometry->setUseVertexBufferObjects(true);
    ref_ptr geode = new osg::Geode;
    geode->addDrawable(geometry);
    return geode;
  }

 private:
  ref_ptr<osg::Vec3Array> positions_ = new osg::Vec3Array;
  ref_ptr<osg::Vec3Array> normals_ = new osg::Vec3Array;
  ref_ptr<osg::Vec2Array> texture_points_ = new osg::Vec2Array;
  ref_ptr<osg::DrawElementsUInt> triangles_ = new osg::DrawElementsUInt(GL_TRIANGLES);
};

Vec3 corner_of(unsigned field, int side_fields) {
  const int row = field % (side_fields * side_fields) / side_fields;
  return Vec3(field % side_fields - side_fields / 2.0F, row - side_fields / 2.0F, 0) * 50;
}

ref_ptr<osg::StateSet> striped_texture(int slope) {
  constexpr int side = 128;
  const ref_ptr image = new osg::Image;
  image->allocateImage(side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const float grey = (x + y * slope) / 16 % 2 == 0 ? 0.6F : 1;
      image->setColor({grey, grey, grey, 1}, x, y);
    }
  }
  ref_ptr state = new osg::StateSet;
  state->setTextureAttributeAndModes(0, new osg::Texture2D(image));
  return state;
}

void optimise(osg::Group& group) {
  using osgUtil::Optimizer;
  Optimizer().optimize(&group, Optimizer::DEFAULT_OPTIMIZATIONS | Optimizer::MERGE_GEODES);
  Optimizer::MergeGeometryVisitor merge;
  merge.setTargetMaximumNumberOfVertices(1'000'000);
  group.accept(merge);
}

ref_ptr<osg::Group> floor_node(int side_fields, std::mt19937& random) {
  std::array<ref_ptr<osg::StateSet>, texture_count> textures;
  for (int number = 0; number < texture_count; ++number) {
    textures[number] = striped_texture(number);
  }
  ref_ptr floor = new osg::Group;
  for (int field = 0; field < side_fields * side_fields; ++field) {
    Surface surface;
    surface.add_quad(corner_of(field, side_fields), {50, 0, 0}, {0, 50, 0});
    floor->addChild(surface.node(textures[random() % texture_count]));
  }
  optimise(*floor);
  floor->setNodeMask(receives_shadows);
  return floor;
}

ref_ptr<osg::Group> walls_node(int side_fields, std::mt19937& random, osg::StateSet* state) {
  ref_ptr walls = new osg::Group;
  for (int wall = 0; wall < side_fields * side_fields * 60 / 144; ++wall) {
    const Vec3 origin = corner_of(random(), side_fields);
    const Vec3 x(wall % 2 == 0 ? 4 : 50, 0, 0);
    const Vec3 y(0, wall % 2 == 0 ? 50 : 4, 0);
    const Vec3 z(0, 0, 20);
    Surface surface;
    for (const auto& [u, v, w] : {std::array{x, y, z}, {y, z, x}, {z, x, y}}) {
      surface.add_quad(origin, v, u);
      surface.add_quad(origin + w, u, v);
    }
    walls->addChild(surface.node(state));
  }
  optimise(*walls);
  return walls;
}

// An ellipsoid, 45 mm wide and 40 mm high.
ref_ptr<osg::Geode> robot_node(osg::StateSet* state) {
  constexpr int steps = 32;
  Surface surface;
  for (int ring = 0; ring <= steps; ++ring) {
    for (int step = 0; step <= steps; ++step) {
      const float longitude = 2 * osg::PIf * step / steps;
      const float latitude = osg::PIf * ring / steps - osg::PI_2f;
      const Vec3 normal(std::cos(longitude) * std::cos(latitude),
                        std::sin(longitude) * std::cos(latitude), std::sin(latitude));
      surface.add_vertex(osg::componentMultiply(normal, {22.5, 22.5, 20}) + Vec3(0, 0, 20), normal);
      if (ring < steps && step < steps) {
        const int first = ring * (steps + 1) + step;
        surface.add_face(first, first + 1, first + steps + 2, first + steps + 1);
      }
    }
  }
  return surface.node(state);
}

ref_ptr<osg::Group> shadowed_scene() {
  const ref_ptr sun = new osg::LightSource;
  sun->getLight()->setPosition({0.5, 0.3, 0.8, 0});
  sun->getLight()->setAmbient({0.3, 0.3, 0.3, 1});
  const ref_ptr map = new osgShadow::ShadowMap;
  map->setTextureSize({2048, 2048});
  map->setLight(sun);
  const ref_ptr scene = new osgShadow::ShadowedScene(map);
  scene->setReceivesShadowTraversalMask(receives_shadows);
  scene->setCastsShadowTraversalMask(casts_shadows);
  scene->addChild(sun);
  scene->getOrCreateStateSet()->setAttributeAndModes(new osg::CullFace);
  return scene;
}

struct SwapAndFinish : osg::GraphicsContext::SwapCallback {
  void swapBuffersImplementation(osg::GraphicsContext* context) override {
    if (!depths.empty()) {
      glReadPixels(0, 0, RenderSubject::width, RenderSubject::height, GL_DEPTH_COMPONENT, GL_FLOAT,
                   depths.data());
    }
    context->swapBuffersImplementation();
    glFinish();
  }

  std::vector<float> depths;  // of the frame, if there is room for them
};

class OsgBoard : public RenderSubject {
 public:
  OsgBoard(int side_fields, double distance_mm) : distance_mm_(distance_mm) {
    viewer_.setThreadingModel(osgViewer::Viewer::SingleThreaded);
    // Or it ties this thread to one core, and with it every thread that a later benchmark starts.
    viewer_.setUseConfigureAffinity(false);
    viewer_.setUpViewInWindow(0, 0, width, height);
    viewer_.setSceneData(scene(side_fields));
    viewer_.realize();
    osg::Camera* camera = viewer_.getCamera();
    if (camera->getGraphicsContext() == nullptr) {
      throw std::runtime_error("OpenSceneGraph cannot open a window; use ./run bench");
    }
    camera->setProjectionMatrixAsPerspective(45, 1.0 * width / height, 10, 1e5);
    camera->getGraphicsContext()->setSwapCallback(swap_);
  }

  void show(float azimuth_rad) override {
    const osg::Vec3d backwards(std::sin(azimuth_rad), -std::cos(azimuth_rad), 1);
    viewer_.getCamera()->setViewMatrixAsLookAt(backwards * (distance_mm_ / backwards.length()), {},
                                               osg::Z_AXIS);
    for (const ref_ptr<osg::MatrixTransform>& robot : robots_) {
      robot->setMatrix(osg::Matrix::rotate(3 * azimuth_rad, osg::Z_AXIS) *
                       osg::Matrix::translate(robot->getMatrix().getTrans()));
    }
    viewer_.frame();
  }

  double coverage(float azimuth_rad) override {
    swap_->depths.resize(width * height);
    show(azimuth_rad);
    const std::vector<float> depths = std::exchange(swap_->depths, {});
    return 1 - 1.0 * std::count(depths.begin(), depths.end(), 1.0F) / depths.size();
  }

 private:
  ref_ptr<osg::Group> scene(int side_fields) {
    std::mt19937 random(1);
    const ref_ptr plain = new osg::StateSet;
    ref_ptr root = shadowed_scene();
    root->addChild(floor_node(side_fields, random));
    root->addChild(walls_node(side_fields, random, plain));
    const ref_ptr body = robot_node(plain);
    for (ref_ptr<osg::MatrixTransform>& robot : robots_) {
      robot = new osg::MatrixTransform(
          osg::Matrix::translate(corner_of(random(), side_fields) + Vec3(25, 25, 0)));
      robot->addChild(body);
      root->addChild(robot);
    }
    return root;
  }

  double distance_mm_;
  osgViewer::Viewer viewer_;
  ref_ptr<SwapAndFinish> swap_ = new SwapAndFinish;
  std::array<ref_ptr<osg::MatrixTransform>, robots> robots_;
};

}  // namespace

std::unique_ptr<RenderSubject> open_osg_board(int side_fields, double distance_mm) {
  return std::make_unique<OsgBoard>(side_fields, distance_mm);
}

}  // namespace rally
