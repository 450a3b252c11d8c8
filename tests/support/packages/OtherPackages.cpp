#include "tests/support/packages/StructWriter.h"

namespace propscope::test {
namespace {

QByteArray referenceSkeletonOf(PackageWriter& package, const Rig& rig)
{
    QByteArray names = wordOf(rig.bones.size());
    QByteArray poses = names;
    for (const RigBone& bone : rig.bones) {
        names += package.name(bone.name) + (bone.parent ? wordOf(*bone.parent) : wordOf(-1)) + stringOf(bone.name);
        poses += package.reals(bone.quaternion) + package.reals(bone.location) + package.reals(bone.scale);
    }
    return names + poses + wordOf(0);
}

QByteArray socketTagsOf(PackageWriter& package, const RigSocket& socket)
{
    QByteArray tags = package.nameTag("SocketName", socket.name);
    if (!socket.bone.empty())
        tags += package.nameTag("BoneName", socket.bone);
    tags += package.tag("RelativeLocation", {"StructProperty", "Vector"}, package.reals(socket.location));
    tags += package.tag("RelativeRotation", {"StructProperty", "Rotator"}, package.reals(socket.rotation));
    if (socket.scale != RigSocket().scale)
        tags += package.tag("RelativeScale", {"StructProperty", "Vector"}, package.reals(socket.scale));
    return tags;
}

} // namespace

QByteArray packageOf(const StructSpec& type, const PackageFormat& format)
{
    PackageWriter package(format);
    CompiledSpec compiled{.self = package.addExport("/Script/Engine.UserDefinedStruct", type.name),
                          .properties = type.members,
                          .rest = wordOf(0)};
    std::vector<QByteArray> descriptions;
    for (VariableSpec& member : compiled.properties) {
        QByteArray tags = package.stringTag("FriendlyName", member.name);
        const std::string guid = guidOf(member.name).toString();
        std::erase(member.name, ' ');
        member.name += concat("_", std::to_string(descriptions.size() + 2), "_", guid);
        tags += package.nameTag("VarName", member.name);
        if (member.defaultValue)
            tags += package.stringTag("DefaultValue", QByteArray::number(*member.defaultValue).toStdString());
        descriptions.push_back(tags);
    }
    writeCompiled(package, compiled);
    const int editorData = package.addExport("/Script/UnrealEd.UserDefinedStructEditorData", "Data", compiled.self);
    package.setData(editorData, package.structsTag("VariablesDescriptions", "StructVariableDescription", descriptions));
    return package.finish();
}

QByteArray packageOf(const EnumSpec& type, const PackageFormat& format)
{
    PackageWriter package(format);
    const int self = package.addExport("/Script/Engine.UserDefinedEnum", type.name);
    const std::size_t count = type.displayNames.size();
    QByteArray map = wordOf(0) + wordOf(count);
    MetadataSpec metadata;
    QByteArray rest = zeros(format.framework < 29 ? 4 : 0) + wordOf(count + 1);
    for (std::size_t i = 0; i <= count; ++i) {
        const std::string name = i < count ? "NewEnumerator" + std::to_string(i) : type.name + "_MAX";
        rest += package.name(concat(type.name, "::", name)) + bytesOf<std::uint64_t>(i).first(format.core >= 2 ? 8 : 1);
        if (i < count) {
            map += package.name(name) + package.text(type.displayNames[i]);
            metadata.emplace_back(name + ".DisplayName", type.displayNames[i]);
        }
    }
    if (package.since(510)) {
        package.setData(self, package.tag("DisplayNameMap", {"MapProperty", "NameProperty", "TextProperty"}, map),
                        rest);
    } else {
        package.setData(self, {}, rest);
        package.setMetadata(self, metadata);
    }
    return package.finish();
}

QByteArray packageOf(const Rig& rig, const PackageFormat& format)
{
    PackageWriter package(format);
    const bool isStatic = rig.kind == RigKind::StaticMesh;
    const Text className = rig.kind == RigKind::Skeleton ? "Skeleton" : isStatic ? "StaticMesh" : "SkeletalMesh";
    const int self = package.addExport(concat("/Script/Engine.", className), std::string(rig.name));
    if (rig.kind == RigKind::Skeleton)
        package.setData(self, {}, referenceSkeletonOf(package, rig));
    else if (!isStatic)
        package.setData(self, package.objectTag("Skeleton", package.importOf(std::string(rig.skeletonPath))));
    for (const RigSocket& socket : rig.sockets) {
        const std::string socketClass = isStatic ? "StaticMeshSocket" : "SkeletalMeshSocket";
        const int object = package.addExport("/Script/Engine." + socketClass, socketClass + "_0", self);
        package.setData(object, socketTagsOf(package, socket));
    }
    return package.finish();
}

QByteArray packageOf(const OtherAssetSpec& asset, const PackageFormat& format)
{
    PackageWriter package(format);
    package.setData(package.addExport(asset.classPath, "Asset"), {},
                    QByteArray(static_cast<qsizetype>(asset.dataSize), '\xAB'));
    return package.finish();
}

QByteArray packageOf(const RedirectorSpec& redirector, const PackageFormat& format)
{
    PackageWriter package(format);
    const int self = package.addExport("/Script/CoreUObject.ObjectRedirector", redirector.name);
    package.setData(self, {}, wordOf(package.importOf(redirector.target)));
    return package.finish();
}

QByteArray lfsPointer()
{
    return "version https://git-lfs.github.com/spec/v1\noid sha256:" + QByteArray(64, 'a') + "\nsize 12345\n";
}

} // namespace propscope::test
