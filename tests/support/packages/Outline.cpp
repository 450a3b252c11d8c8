#include "tests/support/packages/Outline.h"

#include "core/base/QtText.h"
#include "core/readers/package/blueprint/AssetReader.h"

#include <QBuffer>

namespace propscope::test {
namespace {

std::string marked(Text mark, Text text)
{
    return text.empty() ? std::string() : concat(mark, text);
}

std::string metadataText(const Markup& markup)
{
    std::string text;
    for (const Entry& entry : markup.metadata)
        text += concat(" {", entry.key, "=", entry.value, "}");
    return text;
}

std::string propertyLine(const PropertyDecl& property)
{
    static constexpr Text roles[] = {"variable", "component", "widget", "dispatcher", "timeline"};
    std::vector<std::string> flags;
    for (const PropertyFlag flag : flagsIn(property.givenFlags))
        flags.push_back(flagName(flag));
    return concat(roles[std::to_underlying(property.role)], " ", property.name, ": ", property.type,
                  marked(" = ", property.defaultValue), " [", joined(flags, " "), "]", metadataText(property.markup),
                  property.traits.has(MemberTrait::NotCompiled) ? " not compiled" : "");
}

std::string functionLine(const FunctionDecl& function)
{
    static constexpr Text passings[] = {"", "const& ", "out "};
    std::vector<std::string> parameters;
    for (const Parameter& parameter : function.parameters)
        parameters.push_back(
            concat(passings[std::to_underlying(parameter.passing)], parameter.type, " ", parameter.name));
    return concat("function ", function.name, "(", joined(parameters, ", "), ")", marked(" -> ", function.returnType),
                  metadataText(function.markup));
}

std::string numbersText(std::span<const double> numbers)
{
    std::vector<std::string> parts;
    for (const double number : numbers)
        parts.push_back(QByteArray::number(number).toStdString());
    return concat(" (", joined(parts, " "), ")");
}

} // namespace

FileContents contentsOfPackage(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readAsset(buffer, {});
}

QStringList outlineOf(const FileContents& contents)
{
    QStringList lines;
    const auto add = [&lines](const auto&... parts) { lines.append(toQString(concat(parts...))); };
    for (const TypeDecl& type : contents.types) {
        add(typeKindId(type.kind), " ", type.name, marked(" : ", type.parent), metadataText(type.markup),
            marked(" of ", joined(type.enumerators, ", ")));
        for (const PropertyDecl& property : type.properties)
            add(propertyLine(property));
        for (const FunctionDecl& function : type.functions)
            add(functionLine(function));
        for (const BoundEvent& event : type.boundEvents)
            add("event ", event.variable, ".", event.delegate, " -> ", event.handler);
    }
    for (const Rig& rig : contents.rigs) {
        add("rig ", rig.name, marked(" on ", rig.skeletonPath));
        for (const RigBone& bone : rig.bones) {
            add("bone ", bone.name, marked(" on ", bone.parent ? rig.bones.at(*bone.parent).name : Text()),
                numbersText(bone.quaternion), numbersText(bone.location), numbersText(bone.scale));
        }
        for (const RigSocket& socket : rig.sockets) {
            add("socket ", socket.name, marked(" on ", socket.bone), numbersText(socket.location),
                numbersText(socket.rotation), numbersText(socket.scale));
        }
    }
    for (const Diagnostic& diagnostic : contents.diagnostics)
        add(severityId(diagnostic.severity), " ", diagnostic.id);
    return lines;
}

} // namespace propscope::test
