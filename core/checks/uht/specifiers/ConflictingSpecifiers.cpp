#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"
#include "core/link/Specifiers.h"

namespace propscope::checks {
namespace {

void findConflictingSpecifiers(const Property& property, Inspection& inspection)
{
    const Markup& markup = property.decl->markup;
    const auto reportPair = [&](const Entry* first, const Entry* second) {
        if (first && second)
            inspection.report(property,
                              {Phrase("conflicting-specifiers",
                                      "%1 has both %2 and %3, which UnrealHeaderTool rejects. Keep one of them."),
                               property.name(), first->key, second->key});
    };
    if (property.flags.has(PropertyFlag::Edit)) {
        const auto end = markup.specifiers.end();
        const auto first = std::ranges::find_if(markup.specifiers, isEditSpecifier, &Entry::key);
        const auto second = first == end ? end : std::ranges::find_if(first + 1, end, isEditSpecifier, &Entry::key);
        if (second != end)
            reportPair(&*first, &*second);
    }
    reportPair(markup.specifier("BlueprintReadOnly"),
               firstSpecifier(markup, {"BlueprintReadWrite", "BlueprintSetter"}));
}

} // namespace

Check conflictingSpecifiers()
{
    return {Phrase("conflicting-specifiers", "Specifiers that exclude each other"), Severity::Error,
            findConflictingSpecifiers, Reach::Headers};
}

} // namespace propscope::checks
