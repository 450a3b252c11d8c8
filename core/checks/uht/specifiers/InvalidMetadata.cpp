#include "core/checks/Registry.h"

namespace propscope::checks {
namespace {

void findInvalidMetadata(const Property& property, Inspection& inspection)
{
    const Markup& markup = property.decl->markup;
    if (markup.metadata.empty())
        return;
    for (const Text key : {"ClampMin", "ClampMax", "UIMin", "UIMax"}) {
        // Versions differ on suffixes and exponents; a value without a digit fails in all.
        const Entry* limit = markup.meta(key);
        if (limit && !limit->value.empty() && std::ranges::none_of(limit->value, isDigit))
            inspection.report(property,
                              {Phrase("invalid-metadata", "%1 is \"%2\", and UnrealHeaderTool accepts only a number "
                                                          "there: it expands no constants. Write the number."),
                               key, limit->value});
    }
    const ValueKind kind = property.type.value.kind;
    const bool hasNoUnit = kind == ValueKind::Bool || kind == ValueKind::String || kind == ValueKind::Name ||
                           kind == ValueKind::LocalisedText;
    if (hasNoUnit && property.type.container == Container::None && markup.meta("Units"))
        inspection.report(
            property,
            {Phrase("invalid-metadata",
                    "UnrealHeaderTool allows Units only on numbers and structs, and %1 is of type %2. Remove Units."),
             property.name(), property.typeName});
}

} // namespace

Check invalidMetadata()
{
    return {Phrase("invalid-metadata", "Metadata with a value that does not fit"), Severity::Error, findInvalidMetadata,
            Reach::Headers};
}

} // namespace propscope::checks
