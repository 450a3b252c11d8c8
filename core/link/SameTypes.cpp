#include "core/link/SameTypes.h"

#include <tuple>

namespace propscope {
namespace {

bool hasSameHead(const TypeDecl& a, const TypeDecl& b)
{
    const auto head = [](const TypeDecl& type) {
        return std::tie(type.name, type.parent, type.module, type.blueprintClass, type.kind, type.blueprintType,
                        type.traits, type.gaps);
    };
    const auto words = [](const Entry& entry) { return std::pair(entry.key, entry.value); };
    return head(a) == head(b) && std::ranges::equal(a.interfaces, b.interfaces) &&
           std::ranges::equal(a.enumerators, b.enumerators) &&
           std::ranges::equal(a.storedEnumerators, b.storedEnumerators) &&
           std::ranges::equal(a.markup.specifiers, b.markup.specifiers, {}, words, words) &&
           std::ranges::equal(a.markup.metadata, b.markup.metadata, {}, words, words);
}

/// A redirect can change what any name means.
bool mayRedirect(const FileContents& contents)
{
    return contents.format == Format::Ini || !contents.asset.redirectors.empty();
}

bool hasSameTypes(const SourceFile& before, const SourceFile& after)
{
    const FileContents& a = *before.contents;
    const FileContents& b = *after.contents;
    return &a == &b || (before.path == after.path && a.format == b.format && !mayRedirect(a) && !mayRedirect(b) &&
                        std::ranges::equal(a.types, b.types, hasSameHead));
}

} // namespace

bool declareSameTypes(std::span<const SourceFile> before, std::span<const SourceFile> after)
{
    return std::ranges::equal(before, after, hasSameTypes);
}

Location Counterparts::placeOfType(Text name, Location before) const
{
    const SourceFile* file = of(before.file);
    if (file->contents == before.file->contents)
        return {file, before.line};
    const std::vector<TypeDecl>& types = before.file->contents->types;
    const auto found = std::ranges::find_if(
        types, [&](const TypeDecl& type) { return type.name == name && type.line == before.line; });
    return {file, file->contents->types[static_cast<std::size_t>(found - types.begin())].line};
}

} // namespace propscope
