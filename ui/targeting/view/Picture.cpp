#include "ui/targeting/view/Picture.h"

#include <map>

namespace propscope::ui {
namespace {

bool isHelperBone(const std::string& loweredName)
{
    return loweredName.starts_with("ik_") || loweredName.starts_with("vb ");
}

void addMesh(const targeting::Component& component, Picture& picture)
{
    const targeting::Transform base = compose(component.relative.transform(), component.owner.transform());
    std::map<std::string, targeting::Transform> poses;
    for (const targeting::Bone& bone : component.mesh.bones)
        poses.emplace(lowered(bone.name), compose(bone.placement.transform(), base));

    for (const targeting::Bone& bone : component.mesh.bones) {
        const std::string name = lowered(bone.name);
        const auto parent = poses.find(lowered(bone.parent));
        const targeting::Vector joint = poses.at(name).location;
        const targeting::Vector from = parent == poses.end() ? joint : parent->second.location;
        picture.limbs.push_back({joint, from, isHelperBone(name) || from == base.location});
    }
    for (const targeting::Socket& socket : component.mesh.sockets) {
        if (socket.bone.empty())
            picture.sockets.push_back(base.map(socket.placement.location));
        else if (const auto bone = poses.find(lowered(socket.bone)); bone != poses.end())
            picture.sockets.push_back(bone->second.map(socket.placement.location));
    }
}

} // namespace

Picture Picture::of(const targeting::Scene& scene, const targeting::Resolution& resolution)
{
    Picture picture{.chain = resolution.chain(), .result = resolution.transform};
    if (resolution.findIgnored(targeting::Field::LiteralTransform))
        picture.ghost = scene.literalTransform.transform();
    if (scene.sourceComponent)
        addMesh(*scene.sourceComponent, picture);
    picture.meshIgnored = resolution.findIgnored(targeting::Field::SourceComponent) != nullptr;
    return picture;
}

std::vector<targeting::Vector> Picture::extent() const
{
    std::vector<targeting::Vector> points{result.location};
    for (const targeting::Link& link : chain)
        points.push_back(link.world.location);
    if (ghost)
        points.push_back(ghost->location);
    if (!meshIgnored) {
        for (const Limb& limb : limbs)
            points.push_back(limb.joint);
    }
    for (const auto& target : targets) {
        if (target)
            points.push_back(*target);
    }
    // A lone frame says nothing without the ground below it.
    if (limbs.empty() || meshIgnored)
        points.emplace_back(result.location.x, result.location.y, 0);
    return points;
}

} // namespace propscope::ui
