#include "tests/core/readers/dumps/DumpOutline.h"

#include "core/base/QtText.h"
#include "tests/support/TestData.h"

namespace propscope::test {
namespace {

std::string outlineOf(const PropertyDecl& property)
{
    std::string line = concat("  ", property.type, " ", property.name);
    if (!property.arraySize.empty())
        line += concat("[", property.arraySize, "]");
    if (!property.bitWidth.empty())
        line += concat(":", property.bitWidth);
    line += concat(" ", toHex(property.givenFlags));
    for (const Entry& specifier : property.markup.specifiers)
        line += concat(" ", specifier.key, "=", specifier.value);
    return line + "\n";
}

std::string outlineOf(const FunctionDecl& function)
{
    std::vector<std::string> parameters;
    for (const Parameter& each : function.parameters) {
        parameters.push_back(concat(each.passing == Passing::ConstReference ? "const " : "", each.type,
                                    each.passing == Passing::Value ? " " : "& ", each.name));
    }
    return concat("  ", function.traits.has(MemberTrait::Event) ? "event " : "",
                  function.traits.has(MemberTrait::Static) ? "static " : "",
                  function.returnType.empty() ? "void" : function.returnType, " ", function.name, "(",
                  joined(parameters, ", "), ")\n");
}

bool isHonestPart(const TypeDecl& part, const TypeDecl& whole)
{
    const auto isInWhole = [&](const PropertyDecl& property) {
        return std::ranges::any_of(whole.properties, [&](const PropertyDecl& each) {
            return each.name == property.name && each.givenFlags == property.givenFlags;
        });
    };
    return std::ranges::all_of(part.properties, isInWhole) &&
           (part.properties.size() == whole.properties.size() || part.gaps.has(Gap::Members));
}

} // namespace

std::string dumpFixture(const QString& name)
{
    return readBytes(dataPath("dumps/" + name)).toStdString();
}

QString dumpOutline(const FileContents& contents)
{
    std::string text;
    for (const TypeDecl& type : contents.types) {
        text += concat(typeKindId(type.kind), " ", type.name, type.parent.empty() ? "" : " : ", type.parent);
        for (const Text name : type.interfaces)
            text += concat(", ", name);
        for (const Text name : type.enumerators)
            text += concat(" ", name);
        text += "\n";
        for (const PropertyDecl& property : type.properties)
            text += outlineOf(property);
        for (const FunctionDecl& function : type.functions)
            text += outlineOf(function);
    }
    for (const Diagnostic& diagnostic : contents.diagnostics)
        text += concat(diagnostic.id, " at ", std::to_string(diagnostic.line.number), "\n");
    return toQString(text);
}

bool prefixesAreHonest(DumpReader read, Text text)
{
    constexpr std::size_t stride = 13;
    const FileContents whole = read(text, {});
    for (std::size_t size = 0; size < text.size(); size += stride) {
        const FileContents part = read(text.substr(0, size), {});
        for (const TypeDecl& type : part.types) {
            const auto same = std::ranges::find(whole.types, type.name, &TypeDecl::name);
            if (same == whole.types.end() ? !type.gaps.has(Gap::Members) : !isHonestPart(type, *same))
                return false;
        }
    }
    return true;
}

} // namespace propscope::test
