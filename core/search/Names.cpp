#include "core/search/Names.h"

#include "core/search/States.h"

#include <QtEndian>

#include <bit>

namespace propscope::search {
namespace {

bool standsAt(Text text, std::size_t start, Text lowerCase)
{
    for (std::size_t i = 0; i < lowerCase.size(); ++i) {
        if (asciiLower(text[start + i]) != lowerCase[i])
            return false;
    }
    return true;
}

/// Whether `lowerCase`, which is not empty, stands at a position that `isWanted`.
bool standsSomewhere(Text text, Text lowerCase, auto isWanted)
{
    if (text.size() < lowerCase.size())
        return false;
    const auto isMet = [&](std::size_t start) {
        return start + lowerCase.size() <= text.size() && standsAt(text, start, lowerCase) && isWanted(start);
    };
    // Eight bytes at a time, since a loop over bytes mispredicts. Setting the case bit finds at least each first
    // letter.
    constexpr std::uint64_t ones = 0x0101010101010101;
    constexpr std::size_t width = sizeof ones;
    const std::uint64_t first = ones * static_cast<unsigned char>(lowerCase.front() | 0x20);
    const auto isMetAmong = [&](std::uint64_t bytes, std::size_t offset) {
        const std::uint64_t differences = (bytes | ones * 0x20) ^ first;
        for (std::uint64_t hits = (differences - ones) & ~differences & ones * 0x80; hits != 0; hits &= hits - 1) {
            if (isMet(offset + static_cast<std::size_t>(std::countr_zero(hits)) / width))
                return true;
        }
        return false;
    };
    if (text.size() < width) {
        std::uint64_t bytes = 0;
        for (std::size_t at = 0; at < text.size(); ++at)
            bytes |= std::uint64_t{static_cast<unsigned char>(text[at])} << at * width;
        return isMetAmong(bytes, 0);
    }
    for (std::size_t offset = 0; offset + lowerCase.size() <= text.size(); offset += width) {
        const std::size_t start = std::min(offset, text.size() - width);
        if (isMetAmong(qFromLittleEndian<std::uint64_t>(text.data() + start), start))
            return true;
    }
    return false;
}

/// Whether a name begins here, either outright or after Unreal's prefix, as Vector does in FVector.
bool beginsName(Text text, std::size_t start)
{
    if (start == 0 || !isNameCharacter(text[start - 1]))
        return true;
    const bool afterPrefix = Text("AUFETI").contains(text[start - 1]) && text[start] != asciiLower(text[start]);
    return afterPrefix && (start == 1 || !isNameCharacter(text[start - 2]));
}

template <std::size_t Count>
bool hasEntryWith(const Markup& markup, const Text (&keys)[Count], Text typed)
{
    for (const auto entries : {markup.specifiers, markup.metadata}) {
        for (const Entry& entry : entries) {
            const auto isKey = [&entry](Text key) { return entry.key == key || equalsIgnoringCase(entry.key, key); };
            if (!entry.value.empty() && std::ranges::any_of(keys, isKey) && containsPart(entry.value, typed))
                return true;
        }
    }
    return false;
}

/// Own and inherited.
std::vector<const Property*> membersNamed(const Type* holder, Text typed)
{
    std::vector<const Property*> found;
    for (; holder; holder = holder->parent) {
        for (const auto members : {holder->properties, holder->plainMembers}) {
            for (const Property& member : members) {
                if (isNamed(member, typed))
                    found.push_back(&member);
            }
        }
    }
    return found;
}

} // namespace

bool containsPart(Text text, Text typed)
{
    return typed.empty() || standsSomewhere(text, typed, [](std::size_t) { return true; });
}

bool containsWords(Text name, Text typed)
{
    if (std::ranges::find(typed, ' ') == typed.end())
        return containsPart(name, typed);
    const auto standsFirst = [typed](Text rest) {
        for (const char character : typed) {
            const bool meets =
                !rest.empty() && (asciiLower(rest.front()) == character || (character == ' ' && rest.front() == '_'));
            if (!meets && character != ' ')
                return false;
            rest.remove_prefix(meets ? 1 : 0);
        }
        return true;
    };
    for (; !name.empty(); name.remove_prefix(1)) {
        if (standsFirst(name))
            return true;
    }
    return false;
}

bool containsName(Text text, Text typed)
{
    return !typed.empty() && standsSomewhere(text, typed, [&](std::size_t start) {
        const std::size_t end = start + typed.size();
        return beginsName(text, start) && (end == text.size() || !isNameCharacter(text[end]));
    });
}

bool isName(Text text, Text typed)
{
    return equalsIgnoringCase(text, typed) ||
           (text.size() == typed.size() + 1 && standsAt(text, 1, typed) && beginsName(text, 1));
}

bool hasDisplayName(const Markup& markup, Text typed)
{
    static constexpr Text keys[] = {"DisplayName"};
    return hasEntryWith(markup, keys, typed);
}

bool isNamed(const Property& property, Text typed)
{
    return containsWords(property.name(), typed) || hasDisplayName(property.decl->markup, typed);
}

bool isNamed(const FunctionDecl& function, Text typed)
{
    return containsWords(function.name, typed) || hasDisplayName(function.markup, typed);
}

bool isNamed(const Type& type, Text typed)
{
    const Text name = type.name();
    // Logs give a Blueprint's class, whose name ends in _C.
    const bool namesClass = typed.size() > name.size() && Text("_c").starts_with(typed.substr(name.size())) &&
                            type.isBlueprint() && equalsIgnoringCase(typed.substr(0, name.size()), name);
    return namesClass || containsWords(name, typed);
}

bool isDescribedBy(const Property& property, Text typed)
{
    static constexpr Text keys[] = {"DisplayName",     "Category", "ReplicatedUsing", "BlueprintGetter",
                                    "BlueprintSetter", "Getter",   "Setter"};
    return hasEntryWith(property.decl->markup, keys, typed);
}

bool holdsMemberPath(const Property& property, std::span<const std::string> parts)
{
    // Each struct is looked at once for a part, since paths through structs can multiply without end.
    std::vector<const Type*> holders{structOf(property)};
    for (const std::string& part : parts) {
        std::vector<const Type*> next;
        for (const Type* holder : holders) {
            for (const Property* member : membersNamed(holder, part))
                next.push_back(structOf(*member));
        }
        std::ranges::sort(next);
        next.erase(std::ranges::unique(next).begin(), next.end());
        holders = std::move(next);
    }
    return !holders.empty();
}

void addMembersAt(const Subject& subject, std::span<const std::string> parts, std::size_t limit,
                  std::vector<Subject>& found)
{
    if (parts.empty()) {
        found.push_back(subject);
        return;
    }
    for (const Property* member : membersNamed(structOf(subject.leaf()), parts.front())) {
        if (found.size() < limit && holdsMemberPath(*member, parts.subspan(1)))
            addMembersAt(subject.child(*member), parts.subspan(1), limit, found);
    }
}

} // namespace propscope::search
