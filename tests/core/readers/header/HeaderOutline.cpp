#include "tests/core/readers/header/HeaderOutline.h"

#include "core/base/QtText.h"

namespace propscope::test {
namespace {

template <typename Items, typename Describe>
std::string describeEach(const Items& items, Text separator, Describe describe)
{
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const auto& item : items)
        parts.emplace_back(describe(item));
    return joined(parts, separator);
}

std::string wrapped(Text before, Text text, Text after = {})
{
    return text.empty() ? std::string() : concat(before, text, after);
}

std::string describeParameter(const Parameter& parameter)
{
    const Text passing = parameter.passing == Passing::Value    ? ""
                         : parameter.passing == Passing::Output ? "out "
                                                                : "const& ";
    return concat(passing, parameter.type, wrapped(" ", parameter.name));
}

} // namespace

FileContents readMembers(Text members, EngineVersion version)
{
    return readHeader(concat("UCLASS() class UBox : public UObject { GENERATED_BODY() public:\n", members, "\n};\n"),
                      {"Box.h", version});
}

QString outline(std::span<const PropertyDecl> properties)
{
    return toQString(describeEach(properties, "; ", [](const PropertyDecl& property) {
        return concat(property.type, " ", property.name, wrapped("[", property.arraySize, "]"),
                      wrapped(":", property.bitWidth), wrapped("=", property.defaultValue));
    }));
}

QString outline(std::span<const FunctionDecl> functions)
{
    return toQString(describeEach(functions, "; ", [](const FunctionDecl& function) {
        return concat(wrapped("", function.returnType, " "), function.name, "(",
                      describeEach(function.parameters, ", ", describeParameter), ")");
    }));
}

QString outline(std::span<const Entry> entries)
{
    return toQString(
        describeEach(entries, "; ", [](const Entry& entry) { return concat(entry.key, wrapped("=", entry.value)); }));
}

QString typeOutline(const FileContents& contents)
{
    return toQString(describeEach(contents.types, " ", [](const TypeDecl& type) {
        return concat(type.name, "(",
                      describeEach(type.properties, " ", [](const PropertyDecl& property) { return property.name; }),
                      ")");
    }));
}

QString problemOutline(const FileContents& contents)
{
    return toQString(describeEach(contents.diagnostics, " ", [](const Diagnostic& diagnostic) {
        return concat(diagnostic.id, "@", std::to_string(diagnostic.line.number));
    }));
}

} // namespace propscope::test
