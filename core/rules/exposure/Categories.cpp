#include "core/rules/exposure/Categories.h"

namespace propscope {
namespace {

/// Names compare in display form, so `LightShafts` is `Light Shafts`, and by whole parts between bars. Gives what
/// follows `parts`, if the category starts with them.
std::optional<Text> afterCategoryParts(Text category, Text parts)
{
    const auto skipBlanks = [](Text& text) {
        while (!text.empty() && (isSpace(text.front()) || text.front() == '"'))
            text.remove_prefix(1);
    };
    for (;; category.remove_prefix(1), parts.remove_prefix(1)) {
        skipBlanks(category);
        skipBlanks(parts);
        if (parts.empty())
            return category.empty() || category.front() == '|' ? std::optional(category) : std::nullopt;
        if (category.empty() || asciiLower(category.front()) != asciiLower(parts.front()))
            return std::nullopt;
    }
}

bool hasCategoryParts(Text category, Text parts)
{
    for (; !category.empty(); takeUntil(category, '|')) {
        if (afterCategoryParts(category, parts))
            return true;
    }
    return false;
}

/// The first that `isWanted`, or nothing.
Text findListedCategory(const Overlay& overlay, const Type& type, Text key, const auto& isWanted)
{
    const auto search = [&](std::span<const Entry> entries, char separator) {
        for (const Entry& entry : entries) {
            for (Text list = equalsIgnoringCase(entry.key, key) ? entry.value : Text(); !list.empty();) {
                if (const Text name = trimmed(takeUntil(list, separator)); !name.empty() && isWanted(name))
                    return name;
            }
        }
        return Text();
    };
    // The macro separates entries by commas, and compiled metadata by spaces.
    const Markup& markup = type.decl->markup;
    const Text found = overlay.edits().empty() ? search(markup.specifiers, ',') : search(overlay.specifiers(type), ',');
    return found.empty() ? search(markup.metadata, ' ') : found;
}

/// ShowCategories removes a hidden entry, or exempts one subcategory of it.
bool isShownAgain(const Overlay& overlay, const Type& object, const Type& hiding, Text entry, Text category)
{
    const auto shows = [&](Text name) {
        return afterCategoryParts(entry, name) == Text() || afterCategoryParts(category, name);
    };
    for (const Type* type = &object; type != hiding.parent; type = type->parent) {
        if (!findListedCategory(overlay, *type, "ShowCategories", shows).empty())
            return true;
    }
    return false;
}

} // namespace

Text detailsCategoryOf(const Property& property)
{
    if (const Entry* category = property.decl->markup.specifierOrMeta("Category"))
        return category->value;
    if (property.owner->isBuiltIn())
        return {};
    return property.owner->isBlueprint() ? "Default" : property.owner->name().substr(1);
}

bool showsAllCategoriesInBlueprints(const Type& parent)
{
    return parent.decl->markup.meta("IgnoreCategoryKeywordsInSubclasses") != nullptr;
}

CategoryHiding findCategoryHiding(const Overlay& overlay, const Type& object, Text category)
{
    CategoryHiding doubt;
    bool isParentOfBlueprint = false;
    for (const Type* type = &object; type; type = type->parent) {
        if (isParentOfBlueprint && showsAllCategoriesInBlueprints(*type))
            break;
        isParentOfBlueprint = type->isBlueprint();
        const auto mayHide = [&](Text name) {
            return category.empty()
                       ? !type->isStock
                       : hasCategoryParts(category, name) && !isShownAgain(overlay, object, *type, name, category);
        };
        if (const Text name = findListedCategory(overlay, *type, "HideCategories", mayHide); !name.empty())
            return {category.empty() ? Presence::Unknown : Presence::Found, type, name};
        if (!doubt.type && (type->parentMissing || (type->decl->gaps.has(Gap::Metadata) && !type->isStock)))
            doubt = {Presence::Unknown, type};
        // UnrealHeaderTool's output holds the final list, with the ancestors' entries merged in.
        if (type->format() == Format::Generated && !doubt.type)
            break;
    }
    return doubt;
}

} // namespace propscope
