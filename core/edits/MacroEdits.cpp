#include "core/edits/MacroEdits.h"

#include "core/edits/Lines.h"
#include "core/edits/MacroEditor.h"
#include "core/link/Specifiers.h"

namespace propscope {
namespace {

std::string stringLiteral(Text value)
{
    std::string literal = "\"";
    for (const char character : value) {
        if (character == '"' || character == '\\' || character == '\n')
            literal += '\\';
        literal += character == '\n' ? 'n' : character;
    }
    return literal + '"';
}

std::string writtenEntry(const Entry& entry)
{
    if (entry.value.empty())
        return std::string(entry.key);
    if (entry.key.ends_with("Functions") || entry.key.ends_with("Categories"))
        return concat(entry.key, " = (", entry.value, ")");
    const bool isBare = entry.key != "Category" && std::ranges::all_of(entry.value, isNameCharacter);
    return concat(entry.key, " = ", isBare ? std::string(entry.value) : stringLiteral(entry.value));
}

/// The macro as it could have been written, for a source without its text.
std::string rebuiltMacro(Text macro, const Markup& markup, std::span<const Entry> implied)
{
    std::vector<std::string> items;
    for (const auto entries : {implied, markup.specifiers}) {
        for (const Entry& entry : entries)
            items.push_back(writtenEntry(entry));
    }
    std::vector<std::string> metadata;
    for (const Entry& entry : markup.metadata) {
        if (entry.key == "Category")
            items.push_back(writtenEntry(entry));
        else if (entry.key != "ModuleRelativePath" && entry.key != "IncludePath" && entry.key != "Comment")
            metadata.push_back(writtenEntry(entry));
    }
    if (!metadata.empty())
        items.push_back(concat("meta = (", joined(metadata, ", "), ")"));
    return concat(macro, "(", joined(items, ", "), ")");
}

MacroEditor editorOf(Text macro, const Markup& markup, std::span<const Entry> implied = {})
{
    if (markup.excerpt.empty())
        return {rebuiltMacro(macro, markup, implied), 0};
    return {markup.excerpt, markup.macroOffset};
}

/// A specifier that is added takes the place of one that is removed, so that a swap changes one word.
void editSpecifiers(MacroEditor& macro, std::vector<Text> removed, const std::vector<std::string>& added)
{
    std::size_t swapped = 0;
    for (; swapped < std::min(removed.size(), added.size()); ++swapped)
        macro.replace(removed[swapped], added[swapped]);
    for (const Text key : std::span(removed).subspan(swapped))
        macro.remove(key);
    for (const std::string& item : std::span(added).subspan(swapped))
        macro.add(item);
}

MacroEditor editedProperty(const Property& property, std::span<const Edit> edits)
{
    const PropertyDecl& decl = *property.decl;
    MacroEditor macro = editorOf("UPROPERTY", property.reflected ? decl.markup : Markup(),
                                 decl.givenMask.empty() ? std::vector<Entry>() : specifiersGiving(property.flags));
    std::vector<Text> removed;
    std::vector<std::string> added;
    bool opensToGraphs = false;
    bool allowsPrivateAccess = decl.markup.meta("AllowPrivateAccess") != nullptr;
    for (const Edit& edit : edits) {
        if (edit.property != &property)
            continue;
        if (edit.kind == Edit::Kind::RemoveSpecifier) {
            removed.emplace_back(edit.name);
        } else if (edit.kind == Edit::Kind::AddSpecifier) {
            added.push_back(writtenEntry({edit.name, edit.value}));
            opensToGraphs |= edit.name.starts_with("BlueprintRead");
        } else if (edit.kind == Edit::Kind::RemoveMetadata) {
            macro.removeFrom("meta", edit.name);
        } else if (edit.kind == Edit::Kind::AddMetadata) {
            macro.addTo("meta", edit.value.empty() ? edit.name : concat(edit.name, " = ", stringLiteral(edit.value)));
            allowsPrivateAccess |= edit.name == "AllowPrivateAccess";
        }
    }
    editSpecifiers(macro, std::move(removed), added);
    // UnrealHeaderTool rejects BlueprintReadOnly and BlueprintReadWrite on a private member otherwise.
    if (opensToGraphs && decl.access == Access::Private && !allowsPrivateAccess)
        macro.addTo("meta", "AllowPrivateAccess = \"true\"");
    return macro;
}

/// A UPROPERTY takes one name, so the member leaves a declaration such as `float A, B, C;` for one of its own.
std::vector<Replacement> newMacroFor(const Property& member, Text macro)
{
    const Markup& markup = member.decl->markup;
    const Text text = markup.excerpt;
    const auto sharesDeclaration = [&](const PropertyDecl& other) {
        return other.markup.excerpt.data() == text.data() && other.markup.macroOffset == markup.macroOffset;
    };
    const std::string gap = gapAt(text, markup.macroOffset);
    const std::span<const PropertyDecl> members = member.owner->decl->plainMembers;
    const auto index = static_cast<std::size_t>(member.decl - members.data());
    std::vector<Replacement> replacements;
    if (index > 0 && sharesDeclaration(members[index - 1]))
        replacements.push_back({{members[index - 1].declarator.end, member.decl->declarator.begin},
                                concat(";", gap, macro, gap, member.decl->type, " ")});
    else
        replacements.push_back({Span::at(markup.macroOffset), concat(macro, gap)});
    if (index + 1 < members.size() && sharesDeclaration(members[index + 1]))
        replacements.push_back({{member.decl->declarator.end, members[index + 1].declarator.begin},
                                concat(";", gap, members[index + 1].type, " ")});
    return replacements;
}

} // namespace

TextEdit excerptEdit(const Type& owner, const Markup& markup, std::vector<Replacement> replacements, Text fallback)
{
    TextEdit edit{.path = owner.file->path, .line = markup.line, .name = std::string(owner.name())};
    if (markup.excerpt.empty()) {
        edit.lines = fallback;
    } else {
        edit.anchor = TextEdit::Anchor::Excerpt;
        edit.excerpt = markup.excerpt;
        edit.replacements = std::move(replacements);
    }
    return edit;
}

std::string editedMacro(const Property& property, std::span<const Edit> edits)
{
    return std::string(editedProperty(property, edits).macro());
}

TextEdit propertyMacroEdit(const Property& property, std::span<const Edit> edits)
{
    const MacroEditor macro = editedProperty(property, edits);
    const Markup& markup = property.decl->markup;
    const bool gainsMacro = !property.reflected && !markup.excerpt.empty();
    return excerptEdit(*property.owner, markup,
                       gainsMacro ? newMacroFor(property, macro.macro()) : macro.replacements(), macro.macro());
}

TextEdit typeMacroEdit(const Type& type, std::span<const Edit> edits)
{
    const Text name = type.kind() == TypeKind::Struct ? "USTRUCT" : type.kind() == TypeKind::Enum ? "UENUM" : "UCLASS";
    MacroEditor macro = editorOf(name, type.decl->markup);
    std::vector<Text> removed;
    std::vector<std::string> added;
    for (const Edit& edit : edits) {
        if (edit.type != &type)
            continue;
        if (edit.kind == Edit::Kind::AddTypeSpecifier) {
            added.push_back(writtenEntry({edit.name, edit.value}));
        } else if (edit.kind == Edit::Kind::RemoveTypeSpecifier && edit.value.empty()) {
            removed.emplace_back(edit.name);
        } else if (edit.kind == Edit::Kind::RemoveTypeSpecifier) {
            macro.removeFrom(edit.name, edit.value);
        } else if (edit.kind == Edit::Kind::UnhideFunction) {
            macro.removeFrom("HideFunctions", edit.name);
            macro.removeFrom("meta", "HideFunctions");
        }
    }
    editSpecifiers(macro, std::move(removed), added);
    return excerptEdit(type, type.decl->markup, macro.replacements(), macro.macro());
}

TextEdit functionMacroEdit(const Edit& edit)
{
    const FunctionDecl* function = edit.type->ownFunction(edit.name);
    const Markup markup = function ? function->markup : Markup();
    MacroEditor macro = editorOf("UFUNCTION", markup);
    if (edit.kind == Edit::Kind::SetFunctionCategory) {
        macro.replace("Category", writtenEntry({"Category", edit.value}));
    } else {
        macro.removeFrom("meta", "DeprecatedFunction");
        macro.removeFrom("meta", "DeprecationMessage");
    }
    return excerptEdit(*edit.type, markup, macro.replacements(), macro.macro());
}

} // namespace propscope
