#include "core/edits/Patch.h"

#include "core/edits/ArgumentList.h"
#include "core/link/Specifiers.h"
#include "core/rules/sequencer/Playback.h"

#include <tuple>

namespace propscope {
namespace {

struct Hunk {
    const Type* type = nullptr;
    /// The first line replaced, or the line that the new ones go before.
    Line line;
    std::vector<std::string> removed;
    std::vector<std::string> added;
};

std::vector<std::string> linesOf(Text text)
{
    std::vector<std::string> lines;
    while (!text.empty())
        lines.emplace_back(takeUntil(text, '\n'));
    return lines;
}

std::string writtenEntry(const Entry& entry)
{
    if (entry.value.empty())
        return std::string(entry.key);
    const bool isWord = std::ranges::all_of(entry.value, isNameCharacter);
    std::string value;
    for (const char character : entry.value)
        value +=
            character == '\n' ? "\\n" : concat(character == '"' || character == '\\' ? "\\" : "", Text(&character, 1));
    if (entry.key.ends_with("Functions") || entry.key.ends_with("Categories"))
        return concat(entry.key, " = (", value, ")");
    return isWord ? concat(entry.key, " = ", value) : concat(entry.key, " = \"", value, "\"");
}

/// The macro as written or, for a source without its text, as it could have been written.
ArgumentList macroOf(Text macro, const Markup& markup, std::span<const Entry> implied = {})
{
    if (auto written = ArgumentList::parse(markup.excerpt, markup.macroOffset))
        return std::move(*written);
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
    return ArgumentList::parse(concat(macro, "(", joined(items, ", "), ")")).value_or(ArgumentList());
}

ArgumentList editedArguments(const Property& property, std::span<const Edit> edits)
{
    const PropertyDecl& decl = *property.decl;
    ArgumentList macro = macroOf("UPROPERTY", decl.markup,
                                 decl.givenMask.empty() ? std::vector<Entry>() : specifiersGiving(property.flags));
    for (const Edit& edit : edits) {
        if (edit.property == &property && edit.kind == Edit::Kind::RemoveSpecifier)
            macro.remove(edit.name);
        if (edit.property == &property && edit.kind == Edit::Kind::RemoveMetadata)
            macro.removeFrom("meta", edit.name);
    }
    for (const Edit& edit : edits) {
        if (edit.property != &property || edit.kind != Edit::Kind::AddSpecifier)
            continue;
        macro.add(edit.name);
        // UnrealHeaderTool rejects these two on a private member otherwise.
        if (edit.name.starts_with("BlueprintRead") && decl.access == Access::Private &&
            !decl.markup.meta("AllowPrivateAccess"))
            macro.addTo("meta", "AllowPrivateAccess = \"true\"");
    }
    return macro;
}

Hunk replacement(const Type& type, const Markup& markup, const ArgumentList& edited)
{
    return {&type, markup.excerpt.empty() ? Line() : markup.line, linesOf(markup.excerpt), linesOf(edited.toString())};
}

Hunk propertyHunk(const Property& property, std::span<const Edit> edits)
{
    if (!property.reflected)
        return {property.owner, property.decl->line, {}, {concat("\t", editedMacro(property, edits))}};
    return replacement(*property.owner, property.decl->markup, editedArguments(property, edits));
}

std::string parameterTypeFor(const Property& property)
{
    const ValueType& value = property.type.value;
    if (value.kind == ValueKind::Bool)
        return "bool";
    if (value.wrapper == Wrapper::ObjectPtr)
        return concat(value.target ? value.target->name() : value.name, "*");
    const bool isLarge =
        value.kind == ValueKind::Struct || value.kind == ValueKind::String || value.kind == ValueKind::LocalisedText;
    return isLarge ? concat("const ", property.typeName, "&") : std::string(property.typeName);
}

/// A declaration that a new function can follow: one that does not share its line with the end of the class.
const Markup* anchorIn(const Type& type, const Property& preferred)
{
    const auto suits = [&type](const Property& property) {
        const Text excerpt = property.decl->markup.excerpt;
        return property.owner == &type && !excerpt.empty() && !excerpt.substr(excerpt.find(';') + 1).contains('}') &&
               !property.decl->traits.hasAny({MemberTrait::EditorOnlyData, MemberTrait::WithEditor});
    };
    const auto other = std::ranges::find_if(type.properties, suits);
    return suits(preferred) ? &preferred.decl->markup : other != type.properties.end() ? &other->decl->markup : nullptr;
}

Hunk setterHunk(const Subject& subject, const Edit& edit)
{
    if (const auto plain = findPlainMethod(*edit.type, edit.name); plain && plain->owner == edit.type)
        return {edit.type, plain->method->line, {}, {"\tUFUNCTION()"}};
    const Markup* anchor = anchorIn(*edit.type, *subject.path.front());
    const Text excerpt = anchor ? anchor->excerpt : Text("\t");
    const Text indent = excerpt.substr(0, excerpt.find_first_not_of(" \t"));
    const Line after{anchor ? anchor->line.number + 1 + static_cast<std::uint32_t>(std::ranges::count(excerpt, '\n'))
                            : 0};
    const Text parameter = subject.path.front()->name() == "NewValue" ? "InValue" : "NewValue";
    Hunk hunk{edit.type,
              after,
              {},
              {"", concat(indent, "UFUNCTION()"),
               concat(indent, "void ", edit.name, "(", parameterTypeFor(*edit.property), " ", parameter, ") { ",
                      subject.pathName(), " = ", parameter, "; }")}};
    if (std::ranges::any_of(subject.path,
                            [](const Property* link) { return link->flags.has(PropertyFlag::EditorOnly); })) {
        hunk.added.insert(hunk.added.begin() + 1, "#if WITH_EDITOR");
        hunk.added.emplace_back("#endif");
    }
    return hunk;
}

Hunk functionHunk(const Edit& edit)
{
    const bool unhides = edit.kind == Edit::Kind::UnhideFunction;
    const auto functions = edit.type->decl->functions;
    const auto function =
        std::ranges::find_if(functions, [&](const FunctionDecl& f) { return equalsIgnoringCase(f.name, edit.name); });
    const Markup& markup = unhides || function == functions.end() ? edit.type->decl->markup : function->markup;
    ArgumentList macro = macroOf(unhides ? "UCLASS" : "UFUNCTION", markup);
    if (unhides) {
        macro.removeFrom("HideFunctions", edit.name);
        macro.removeFrom("meta", "HideFunctions");
    } else {
        macro.removeFrom("meta", "DeprecatedFunction");
        macro.removeFrom("meta", "DeprecationMessage");
    }
    return replacement(*edit.type, markup, macro);
}

std::vector<Hunk> hunksFor(const Subject& subject, std::span<const Edit> edits)
{
    std::vector<Hunk> hunks;
    std::vector<const Property*> done;
    for (const Edit& edit : edits) {
        if (edit.kind == Edit::Kind::AddSetter) {
            hunks.push_back(setterHunk(subject, edit));
        } else if (edit.type) {
            hunks.push_back(functionHunk(edit));
        } else if (std::ranges::find(done, edit.property) == done.end()) {
            done.push_back(edit.property);
            hunks.push_back(propertyHunk(*edit.property, edits));
        }
    }
    std::erase_if(hunks, [](const Hunk& hunk) { return hunk.type->isBlueprint(); });
    std::ranges::stable_sort(hunks, {}, [](const Hunk& hunk) { return std::tie(hunk.type->file->path, hunk.line); });
    return hunks;
}

/// `growth` is the number of lines that the file's earlier hunks added.
std::string hunkText(const Hunk& hunk, std::ptrdiff_t growth)
{
    const auto [removedFrom, addedFrom] = std::ranges::mismatch(hunk.removed, hunk.added);
    const auto [removedBack, addedBack] = std::mismatch(hunk.removed.rbegin(), std::reverse_iterator(removedFrom),
                                                        hunk.added.rbegin(), std::reverse_iterator(addedFrom));
    const std::ptrdiff_t line = hunk.line.number;
    std::string text = hunk.line.known() && hunk.type->format() == Format::Header
                           ? concat("@@ -", std::to_string(hunk.removed.empty() ? line - 1 : line), ",",
                                    std::to_string(hunk.removed.size()), " +", std::to_string(line + growth), ",",
                                    std::to_string(hunk.added.size()), " @@\n")
                           : concat("@@ ", hunk.type->name(), " @@\n");
    const auto write = [&text](Text mark, auto from, auto to) {
        for (; from != to; ++from)
            text += concat(mark, *from, "\n");
    };
    write(" ", hunk.removed.begin(), removedFrom);
    write("-", removedFrom, removedBack.base());
    write("+", addedFrom, addedBack.base());
    write(" ", addedBack.base(), hunk.added.end());
    return text;
}

} // namespace

Patch patchFor(const Subject& subject, std::span<const Edit> edits)
{
    Patch patch;
    const SourceFile* file = nullptr;
    std::ptrdiff_t growth = 0;
    for (Hunk& hunk : hunksFor(subject, edits)) {
        if (std::exchange(file, hunk.type->file) != hunk.type->file) {
            patch.diff += concat("--- a/", file->path, "\n+++ b/", file->path, "\n");
            growth = 0;
        }
        for (std::vector<std::string>* lines : {&hunk.removed, &hunk.added}) {
            for (std::string& line : *lines)
                std::erase(line, '\r');
        }
        patch.diff += hunkText(hunk, growth);
        growth += std::ssize(hunk.added) - std::ssize(hunk.removed);
        patch.code += concat(joined(hunk.added, "\n"), "\n");
    }
    return patch;
}

std::string editedMacro(const Property& property, std::span<const Edit> edits)
{
    return concat("UPROPERTY", editedArguments(property, edits).parenthesised());
}

} // namespace propscope
