#include "core/readers/package/Tags.h"
#include "core/readers/package/blueprint/Assets.h"

#include <cmath>

namespace propscope::asset {
namespace {

template <std::size_t Size>
void readReals(const Package& package, Cursor& in, std::array<double, Size>& reals)
{
    const bool wide = package.versions().has(FileChange::DoubleVectors);
    for (double& real : reals) {
        real = wide ? in.read<double>() : static_cast<double>(in.read<float>());
        if (!std::isfinite(real))
            in.fail();
    }
}

std::vector<RigBone> readBones(const Package& package, Cursor in, Pool& pool)
{
    std::vector<RigBone> bones;
    for (std::int32_t left = in.count(kNameSize + 2 * kWordSize); left > 0 && in.ok(); --left) {
        RigBone bone{.name = pool.keep(package.readName(in).toString())};
        const std::int32_t parent = in.int32();
        if (parent >= std::ssize(bones))
            in.fail();
        else if (parent >= 0)
            bone.parent = parent;
        // The name in the modelling program.
        in.string();
        bones.push_back(bone);
    }
    if (in.int32() != std::ssize(bones))
        in.fail();
    for (RigBone& bone : bones) {
        readReals(package, in, bone.quaternion);
        readReals(package, in, bone.location);
        readReals(package, in, bone.scale);
    }
    return bones;
}

RigSocket readSocket(const Package& package, const Export& object, Pool& pool)
{
    const Tags tags = readObject(package, object).tags;
    RigSocket socket{.name = pool.keep(tags.name("SocketName")), .bone = pool.keep(tags.name("BoneName"))};
    const auto readVector = [&](Text key, std::array<double, 3>& vector) {
        if (const Tag* tag = tags.find(key)) {
            Cursor in = tag->value;
            readReals(package, in, vector);
        }
    };
    readVector("RelativeLocation", socket.location);
    readVector("RelativeRotation", socket.rotation);
    readVector("RelativeScale", socket.scale);
    return socket;
}

} // namespace

Rig readRig(const Package& package, const Export& asset, RigKind kind, Pool& pool)
{
    Rig rig{.kind = kind, .name = pool.keep(asset.name.toString())};
    if (kind == RigKind::Skeleton)
        rig.bones = readBones(package, readObject(package, asset).rest, pool);
    if (kind == RigKind::SkeletalMesh) {
        if (const Ref skeleton = readObject(package, asset).tags.ref("Skeleton"); skeleton != Ref::Null)
            rig.skeletonPath = pool.keep(package.pathOf(skeleton));
    }
    const Text socketClass = kind == RigKind::StaticMesh ? "StaticMeshSocket" : "SkeletalMeshSocket";
    for (const Export* socket : package.exportsOfClass(socketClass)) {
        if (socket->outer == asset.self)
            rig.sockets.push_back(readSocket(package, *socket, pool));
    }
    return rig;
}

} // namespace propscope::asset
