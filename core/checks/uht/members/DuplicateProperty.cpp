#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

#include <map>

namespace propscope::checks {
namespace {

/// Ignores case, as FName does. Lengths go first, since they settle most comparisons.
struct NameOrder {
    bool operator()(Text a, Text b) const
    {
        return a.size() != b.size() ? a.size() < b.size()
                                    : std::ranges::lexicographical_compare(a, b, {}, asciiLower, asciiLower);
    }
};

void findDuplicateProperty(const Type& type, Inspection& inspection)
{
    if (type.properties.empty() || isDamaged(*type.file))
        return;
    std::map<Text, const Property*, NameOrder> own;
    for (const Property& property : type.properties) {
        if (!property.flags.has(PropertyFlag::Deprecated) && !own.emplace(property.name(), &property).second)
            inspection.report(
                property, {Phrase("duplicate-property", "%1 already has a property named %2, whatever the case of its "
                                                        "letters, so UnrealHeaderTool rejects this one. Rename it."),
                           type.name(), property.name()});
    }
    for (const Type* ancestor = type.parent; ancestor; ancestor = ancestor->parent) {
        // Any other source may describe another version of the ancestor.
        const Severity severity = isHeaderType(ancestor) ? Severity::Error : Severity::Warning;
        for (const Property& inherited : ancestor->properties) {
            const auto clash = own.find(inherited.name());
            if (clash == own.end() || inherited.flags.has(PropertyFlag::Deprecated))
                continue;
            inspection.report(*clash->second,
                              {Phrase("duplicate-property", "%1 shadows %2::%3, which UnrealHeaderTool rejects. "
                                                            "Rename it, or use the inherited property."),
                               clash->first, ancestor->name(), inherited.name()},
                              severity);
            own.erase(clash);
        }
    }
}

} // namespace

Check duplicateProperty()
{
    return {Phrase("duplicate-property", "A property name that is already taken"), Severity::Error,
            findDuplicateProperty, Reach::Headers};
}

} // namespace propscope::checks
