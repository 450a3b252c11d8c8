#include "core/checks/Registry.h"

namespace propscope::checks {
namespace {

void findInvalidBitfield(const Property& property, Inspection& inspection)
{
    const Text width = property.decl->bitWidth;
    if (!width.empty() && (property.decl->type == "bool" || (width != "1" && std::ranges::all_of(width, isDigit))))
        inspection.report(property,
                          {Phrase("invalid-bitfield", "UnrealHeaderTool accepts only bit-fields of one bit in an "
                                                      "unsigned integer. Write uint8 %1 : 1, or drop the width."),
                           property.name()});
}

} // namespace

Check invalidBitfield()
{
    return {Phrase("invalid-bitfield", "A bit-field that UnrealHeaderTool rejects"), Severity::Error,
            findInvalidBitfield, Reach::Headers};
}

} // namespace propscope::checks
