#include "tests/support/packages/ValueSpecs.h"

#include "tests/support/packages/PackageWriter.h"

#include <QCryptographicHash>

namespace propscope::test {

QByteArray tagsOf(PackageWriter& package, const ValueSpecs& values)
{
    QByteArray tags;
    for (const ValueSpec& value : values)
        tags += value(package);
    return tags;
}

Guid guidOf(Text seed)
{
    return Guid::parse(QCryptographicHash::hash(QByteArrayView(seed), QCryptographicHash::Md5).toHex().toStdString());
}

ValueSpec boolValue(const std::string& name, bool value)
{
    return [=](PackageWriter& package) { return package.tag(name, {"BoolProperty"}, {}, {.isTrue = value}); };
}

ValueSpec intValue(const std::string& name, int value)
{
    return [=](PackageWriter& package) { return package.tag(name, {"IntProperty"}, wordOf(value)); };
}

ValueSpec floatValue(const std::string& name, float value, Guid guid)
{
    return [=](PackageWriter& package) { return package.tag(name, {"FloatProperty"}, bytesOf(value), {.guid = guid}); };
}

ValueSpec nameValue(const std::string& name, const std::string& value)
{
    return [=](PackageWriter& package) { return package.nameTag(name, value); };
}

ValueSpec stringValue(const std::string& name, const std::string& value)
{
    return [=](PackageWriter& package) { return package.stringTag(name, value); };
}

ValueSpec enumValue(const std::string& name, const std::string& type, const std::string& enumerator)
{
    return [=](PackageWriter& package) { return package.tag(name, {"ByteProperty", type}, package.name(enumerator)); };
}

ValueSpec objectValue(const std::string& name, const std::string& path)
{
    return [=](PackageWriter& package) { return package.objectTag(name, package.importOf(path)); };
}

ValueSpec softValue(const std::string& name, const std::string& path)
{
    return [=](PackageWriter& package) { return package.tag(name, {"SoftObjectProperty"}, package.softPath(path)); };
}

ValueSpec vectorValue(const std::string& name, double x, double y, double z)
{
    return [=](PackageWriter& package) {
        return package.tag(name, {"StructProperty", "Vector"}, package.reals(std::array{x, y, z}));
    };
}

ValueSpec structValue(const std::string& name, const std::string& type, const ValueSpecs& members)
{
    return [=](PackageWriter& package) { return package.structTag(name, type, tagsOf(package, members)); };
}

ValueSpec structsValue(const std::string& name, const std::string& type, const std::vector<ValueSpecs>& items)
{
    return [=](PackageWriter& package) {
        std::vector<QByteArray> runs;
        runs.reserve(items.size());
        for (const ValueSpecs& members : items)
            runs.push_back(tagsOf(package, members));
        return package.structsTag(name, type, runs);
    };
}

} // namespace propscope::test
