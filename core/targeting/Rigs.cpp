#include "core/targeting/Rigs.h"

#include "core/targeting/text/Numbers.h"

#include <glm/ext/quaternion_geometric.hpp>

#include <set>

namespace propscope::targeting {
namespace {

Vector vectorOf(const std::array<double, 3>& parts)
{
    return {parts[0], parts[1], parts[2]};
}

const Rig* skeletonOf(const Rig& mesh, std::span<const RigAsset> all)
{
    Text name = mesh.skeletonPath;
    const Text package = takeUntil(name, '.');
    if (name.empty())
        name = package.substr(package.rfind('/') + 1);

    std::vector<const Rig*> namesakes;
    for (const RigAsset& asset : all) {
        if (asset.rig->kind != RigKind::Skeleton)
            continue;
        if (!package.empty() && equalsIgnoringCase(asset.file->package, package))
            return asset.rig;
        if (equalsIgnoringCase(asset.rig->name, name))
            namesakes.push_back(asset.rig);
    }
    // A folder opened without its project has no package paths to go by.
    return namesakes.size() == 1 ? namesakes.front() : nullptr;
}

std::vector<Bone> referencePose(const Rig& skeleton)
{
    std::vector<Bone> bones;
    std::vector<Transform> poses;
    for (const RigBone& bone : skeleton.bones) {
        const auto& [x, y, z, w] = bone.quaternion;
        const Transform local{vectorOf(bone.location), glm::normalize(Quaternion(w, x, y, z)), vectorOf(bone.scale)};
        const bool isChild = bone.parent && *bone.parent < poses.size();
        poses.push_back(isChild ? compose(local, poses[*bone.parent]) : local);
        bones.push_back({std::string(bone.name), Placement::of(poses.back()), isChild ? bones[*bone.parent].name : ""});
    }
    return bones;
}

/// Of two with one name, the first wins.
template <typename Part>
void dropNamesakes(std::vector<Part>& parts)
{
    std::set<std::string> seen;
    std::erase_if(parts, [&seen](const Part& part) { return !seen.insert(lowered(part.name)).second; });
}

void addSockets(const Rig& rig, Mesh& mesh)
{
    for (const RigSocket& socket : rig.sockets) {
        const auto& [pitch, yaw, roll] = socket.rotation;
        const bool lostItsBone = socket.bone.empty() && rig.kind != RigKind::StaticMesh;
        mesh.sockets.push_back({std::string(socket.name),
                                {vectorOf(socket.location), {pitch, yaw, roll}, vectorOf(socket.scale)},
                                std::string(lostItsBone ? "(unset)" : socket.bone)});
    }
}

template <typename Part>
bool areUsable(const std::vector<Part>& parts)
{
    return std::ranges::all_of(parts, [](const Part& part) { return isUsable(part.placement); });
}

} // namespace

std::vector<RigAsset> findRigs(std::span<const SourceFile> files)
{
    std::vector<RigAsset> assets;
    for (const SourceFile& file : files) {
        for (const Rig& rig : file.contents->rigs)
            assets.push_back({&file, &rig});
    }
    std::ranges::sort(
        assets, {}, [](const RigAsset& asset) { return std::pair(lowered(asset.rig->name), Text(asset.file->path)); });
    return assets;
}

Result<Mesh> meshOf(const RigAsset& asset, std::span<const RigAsset> all)
{
    const Rig& rig = *asset.rig;
    const Rig* skeleton = rig.kind == RigKind::SkeletalMesh ? skeletonOf(rig, all) : &rig;
    if (!skeleton)
        return std::unexpected(
            Message(Phrase("skeleton-not-found",
                           "The bones of %1 are in its Skeleton, %2, which was not found in the project."),
                    rig.name, rig.skeletonPath.empty() ? Text("None") : rig.skeletonPath));

    Mesh mesh{.asset = asset.file->path, .bones = referencePose(*skeleton)};
    addSockets(rig, mesh);
    if (skeleton != &rig)
        addSockets(*skeleton, mesh);
    dropNamesakes(mesh.bones);
    dropNamesakes(mesh.sockets);
    if (!areUsable(mesh.bones) || !areUsable(mesh.sockets))
        return std::unexpected(
            Message(Phrase("rig-out-of-range",
                           "A bone or socket of %1 has a transform that is not finite or is far too large."),
                    rig.name));
    return mesh;
}

Scene withMesh(Scene scene, const Mesh& mesh)
{
    scene.locationType = LocationType::Socket;
    if (!scene.sourceComponent)
        scene.sourceComponent = Component{.owner = scene.sourceActor.value_or(Placement())};
    scene.sourceComponent->mesh = mesh;
    if (!mesh.findSocket(scene.sourceSocketName) && !mesh.findBone(scene.sourceSocketName))
        scene.sourceSocketName = mesh.sockets.empty() ? "" : mesh.sockets.front().name;
    return scene;
}

} // namespace propscope::targeting
