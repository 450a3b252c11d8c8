#pragma once

#include "core/model/SourceFile.h"
#include "core/targeting/Scene.h"

namespace propscope::targeting {

/// Valid while the files live.
struct RigAsset {
    const SourceFile* file = nullptr;
    const Rig* rig = nullptr;
};

/// Every Skeleton and mesh among the files, by name.
std::vector<RigAsset> findRigs(std::span<const SourceFile> files);

/// The asset in its skeleton's reference pose. A skeletal mesh takes its bones and further sockets from its Skeleton,
/// which must be one of `all`.
Result<Mesh> meshOf(const RigAsset& asset, std::span<const RigAsset> all);

/// Points the scene at the mesh: at the socket that it names already, or else at the first.
Scene withMesh(Scene scene, const Mesh& mesh);

} // namespace propscope::targeting
