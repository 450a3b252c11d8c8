#include "core/rules/mirrors/MirrorText.h"

namespace propscope {
namespace {

// Neither change has a known release; these are the middle of what was seen.
constexpr EngineVersion kFirstWithSingleIndent{5, 4};
constexpr EngineVersion kFirstWithAssertions{5, 4};

std::string memberLine(const Property& member)
{
    const PropertyDecl& decl = *member.decl;
    const std::string size = decl.arraySize.empty() ? "" : concat("[", decl.arraySize, "]");
    return concat(member.typeName, " ", member.name(), size, decl.bitWidth.empty() ? "" : ":1", ";\n");
}

std::string definitionOf(const Type& type, Text indent)
{
    std::string text = concat(indent, "struct ", type.name(), type.parentName().empty() ? "" : " : public ",
                              type.parentName(), "\n", indent, "{\n");
    if (type.decl->gaps.has(Gap::Members))
        text += concat(indent, "\t// The members are not known.\n");
    bool inEditorBlock = false;
    const auto setEditorBlock = [&](bool wanted) {
        if (std::exchange(inEditorBlock, wanted) != wanted)
            text += wanted ? "#if WITH_EDITORONLY_DATA\n" : "#endif // WITH_EDITORONLY_DATA\n";
    };
    for (const Property& member : type.properties) {
        setEditorBlock(member.flags.has(PropertyFlag::EditorOnly));
        text += concat(indent, "\t", memberLine(member));
    }
    setEditorBlock(false);
    return concat(text, indent, "};\n\n");
}

} // namespace

std::string mirrorText(std::span<const Type* const> mirrors, MirrorRoot root, EngineVersion version)
{
    const Text indent = version >= kFirstWithSingleIndent ? "\t" : "\t\t";
    std::string text;
    for (const Type* mirror : mirrors) {
        text += definitionOf(*mirror, indent);
        if (root == MirrorRoot::Struct && version >= kFirstWithAssertions)
            text += concat(indent, "static_assert(sizeof(", mirror->name(), ") < MAX_uint16);\n", indent,
                           "static_assert(alignof(", mirror->name(), ") < MAX_uint8);\n");
    }
    return text;
}

} // namespace propscope
