#include "viewer/scene/model_file.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <span>
#include <stdexcept>

namespace rally {
namespace {

Material material_of(const aiMaterial& source) {
  aiColor3D color(1, 1, 1);
  aiColor3D emission(0, 0, 0);
  aiString name;
  source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
  source.Get(AI_MATKEY_COLOR_EMISSIVE, emission);
  source.Get(AI_MATKEY_NAME, name);
  return {.color = {color.r, color.g, color.b},
          .tinted = name == aiString("seat") ? 1.0F : 0.0F,
          .glowing = emission.IsBlack() ? 0.0F : 1.0F};
}

void append(Mesh& mesh, const aiMesh& part, const Material& material) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (unsigned i = 0; i < part.mNumVertices; ++i) {
    const aiVector3D& at = part.mVertices[i];
    const aiVector3D& normal = part.mNormals[i];
    mesh.vertices.push_back({{at.x, at.y, at.z}, {normal.x, normal.y, normal.z}, material});
  }
  for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
    for (const unsigned corner : std::span(face.mIndices, face.mNumIndices)) {
      mesh.indices.push_back(first + corner);
    }
  }
}

}  // namespace

Mesh load_model(const std::string& file) {
  Assimp::Importer importer;
  const aiScene* scene =
      importer.ReadFile(file, aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_GenNormals |
                                  aiProcess_JoinIdenticalVertices | aiProcess_PreTransformVertices);
  if (scene == nullptr) {
    throw std::runtime_error("cannot load the model " + file + ": " + importer.GetErrorString());
  }
  Mesh mesh;
  for (const aiMesh* part : std::span(scene->mMeshes, scene->mNumMeshes)) {
    // Loose points and lines have no surface to light.
    if (part->HasNormals() && (part->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0) {
      append(mesh, *part, material_of(*scene->mMaterials[part->mMaterialIndex]));
    }
  }
  return mesh;
}

}  // namespace rally
