#include "core/rules/exposure/Categories.h"

namespace propscope {
namespace {

/// Names compare in display form, so `LightShafts` is `Light Shafts`. The bars at both ends let parts match whole.
std::string comparableCategory(Text category)
{
    std::string name = "|";
    for (const char character : category) {
        if (!isSpace(character) && character != '"')
            name += asciiLower(character);
    }
    return name + "|";
}

/// The macro separates entries by commas, and compiled metadata by spaces.
void appendCategories(std::span<const Entry> entries, Text key, char separator, std::vector<Text>& names)
{
    for (const Entry& entry : entries) {
        for (Text list = equalsIgnoringCase(entry.key, key) ? entry.value : Text(); !list.empty();) {
            if (const Text name = trimmed(takeUntil(list, separator)); !name.empty())
                names.push_back(name);
        }
    }
}

std::vector<Text> listedCategories(const Overlay& overlay, const Type& type, Text key)
{
    std::vector<Text> names;
    if (overlay.edits().empty())
        appendCategories(type.decl->markup.specifiers, key, ',', names);
    else
        appendCategories(overlay.specifiers(type), key, ',', names);
    appendCategories(type.decl->markup.metadata, key, ' ', names);
    return names;
}

/// ShowCategories removes a hidden entry, or exempts one subcategory of it.
bool isShownAgain(const Overlay& overlay, const Type& object, const Type& hiding, Text entry, Text category)
{
    for (const Type* type = &object; type != hiding.parent; type = type->parent) {
        for (const Text name : listedCategories(overlay, *type, "ShowCategories")) {
            const std::string shown = comparableCategory(name);
            if (shown == entry || category.starts_with(shown))
                return true;
        }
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

CategoryHiding findCategoryHiding(const Overlay& overlay, const Type& object, Text category, bool isInBlueprint)
{
    CategoryHiding doubt;
    bool isParentOfBlueprint = isInBlueprint;
    for (const Type* type = &object; type; type = type->parent) {
        if (isParentOfBlueprint && type->decl->markup.meta("IgnoreCategoryKeywordsInSubclasses"))
            break;
        isParentOfBlueprint = type->isBlueprint();
        for (const Text name : listedCategories(overlay, *type, "HideCategories")) {
            if (category.empty()) {
                if (!type->isStock)
                    return {Presence::Unknown, type, name};
                break;
            }
            const std::string entry = comparableCategory(name);
            const std::string own = comparableCategory(category);
            if (own.contains(entry) && !isShownAgain(overlay, object, *type, entry, own))
                return {Presence::Found, type, name};
        }
        if (!doubt.type && (type->parentMissing || (type->decl->gaps.has(Gap::Metadata) && !type->isStock)))
            doubt = {Presence::Unknown, type};
        // UnrealHeaderTool's output holds the final list, with the ancestors' entries merged in.
        if (type->format() == Format::Generated && !doubt.type)
            break;
    }
    return doubt;
}

} // namespace propscope
