#include "viewer/scene/model_file.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stb_image.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <glm/geometric.hpp>
#include <memory>
#include <span>

#include "host/files/extension.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

// A material's colour texture. Without one, or if it cannot be read, it is white.
class ModelPaint {
 public:
  ModelPaint(const aiScene& scene, const aiMaterial& material, const fs::path& folder) {
    aiString name;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) {
      return;
    }
    const aiTexture* packed = scene.GetEmbeddedTexture(name.C_Str());
    const fs::path file = folder / name.C_Str();
    std::error_code error;
    if (packed != nullptr && packed->mHeight == 0) {
      pixels_.reset(stbi_load_from_memory(&packed->pcData->b, static_cast<int>(packed->mWidth),
                                          &size_.x, &size_.y, nullptr, 3));
    } else if (fs::is_regular_file(file, error)) {
      pixels_.reset(stbi_load(file.c_str(), &size_.x, &size_.y, nullptr, 3));
    }
  }

  [[nodiscard]] glm::vec3 at(const aiVector3D& point) const {
    if (!pixels_ || !std::isfinite(point.x + point.y)) {
      return glm::vec3(1);
    }
    const glm::vec2 share{glm::fract(point.x), 1 - glm::fract(point.y)};
    const glm::ivec2 pixel = glm::min(glm::ivec2(share * glm::vec2(size_)), size_ - 1);
    const stbi_uc* color = pixels_.get() + 3 * (static_cast<long>(pixel.y) * size_.x + pixel.x);
    return glm::vec3(color[0], color[1], color[2]) / 255.0F;
  }

 private:
  glm::ivec2 size_{};
  std::unique_ptr<stbi_uc, void (*)(void*)> pixels_{nullptr, stbi_image_free};
};

// glTF's colours are linear, and ours are those of the screen.
glm::vec3 shown(const aiColor4D& color, bool linear) {
  const glm::vec3 within = glm::clamp(glm::vec3(color.r, color.g, color.b), 0.0F, 1.0F);
  return linear ? glm::pow(within, glm::vec3(1 / 2.2F)) : within;
}

Material material_of(const aiMaterial& source, bool linear) {
  aiColor4D color(1, 1, 1, 1);
  aiColor3D emission(0, 0, 0);
  aiString name;
  source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
  source.Get(AI_MATKEY_COLOR_EMISSIVE, emission);
  source.Get(AI_MATKEY_NAME, name);
  // An emissive texture lights only parts, which we cannot tell from the rest.
  const bool glows = !emission.IsBlack() && source.GetTextureCount(aiTextureType_EMISSIVE) == 0;
  return {.color = shown(color, linear),
          .tinted = plain_word(name.C_Str()) == "seat" ? 1.0F : 0.0F,
          .glowing = glows ? 1.0F : 0.0F};
}

void append(Mesh& mesh, const aiMesh& part, const Material& material, const ModelPaint& paint,
            bool linear) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (unsigned i = 0; i < part.mNumVertices; ++i) {
    const aiVector3D& at = part.mVertices[i];
    const glm::vec3 normal{part.mNormals[i].x, part.mNormals[i].y, part.mNormals[i].z};
    if (!std::isfinite(at.SquareLength())) {
      refuse("it has a point at no finite place");
    }
    MeshVertex& vertex = mesh.vertices.emplace_back();
    vertex = {.position = {at.x, at.y, at.z}, .material = material};
    if (const float length = glm::length(normal); length > 0 && std::isfinite(length)) {
      vertex.normal = normal / length;
    }
    if (part.HasTextureCoords(0)) {
      vertex.material.color *= paint.at(part.mTextureCoords[0][i]);
    }
    if (part.HasVertexColors(0)) {
      vertex.material.color *= shown(part.mColors[0][i], linear);
    }
  }
  for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
    for (const unsigned corner : std::span(face.mIndices, face.mNumIndices)) {
      mesh.indices.push_back(first + corner);
    }
  }
}

void check_file(const fs::path& file) {
  if (std::ranges::count(model_extensions, extension_of(file)) == 0) {
    refuse("a model's name ends in .glb, .gltf, .obj or .stl");
  }
  std::error_code error;
  const std::uintmax_t bytes = fs::file_size(file, error);
  if (error) {
    refuse("it cannot be read: {}", error.message());
  }
  if (bytes == 0) {
    refuse("the file is empty");
  }
  if (bytes > max_model_bytes) {
    refuse("the file has {} MB, and {} MB is the most; simplify the model", bytes >> 20,
           max_model_bytes >> 20);
  }
}

// Before any work on it. A mesh counts once for each node that shows it.
void check_size(const aiScene& scene) {
  std::size_t faces = 0;
  for (std::vector<const aiNode*> open{scene.mRootNode}; !open.empty();) {
    const aiNode* node = open.back();
    open.pop_back();
    open.insert(open.end(), node->mChildren, node->mChildren + node->mNumChildren);
    for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
      faces += scene.mMeshes[mesh]->mNumFaces;
    }
  }
  if (faces > max_model_triangles) {
    refuse("it has {} faces, and {} is the most; simplify the model", faces, max_model_triangles);
  }
}

}  // namespace

Mesh load_model(const fs::path& file) {
  check_file(file);
  const std::string extension = extension_of(file);
  Assimp::Importer importer;
  // Many programs leave an STL file's normals at zero.
  const unsigned normals = extension == ".stl" ? unsigned{aiProcess_ForceGenNormals} : 0U;
  const aiScene* scene = importer.ReadFile(file, aiProcess_ValidateDataStructure);
  if (scene != nullptr) {
    check_size(*scene);
    scene = importer.ApplyPostProcessing(
        aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_GenNormals | normals |
        aiProcess_JoinIdenticalVertices | aiProcess_PreTransformVertices);
  }
  if (scene == nullptr) {
    refuse("it is broken ({})", trimmed(importer.GetErrorString()));
  }
  const bool linear = extension.starts_with(".gl");
  Mesh mesh;
  for (const aiMesh* part : std::span(scene->mMeshes, scene->mNumMeshes)) {
    // Loose points and lines have no surface to light.
    if (part->HasNormals() && (part->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0) {
      const aiMaterial& material = *scene->mMaterials[part->mMaterialIndex];
      append(mesh, *part, material_of(material, linear),
             ModelPaint(*scene, material, file.parent_path()), linear);
    }
  }
  if (mesh.indices.empty()) {
    refuse("it has no surfaces");
  }
  return mesh;
}

}  // namespace rally
