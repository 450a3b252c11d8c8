#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findExposeOnSpawn(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::ExposeOnSpawn) || !hasOnlyKnownSpecifiers(property))
        return;
    if (!property.flags.has(PropertyFlag::BlueprintVisible))
        inspection.report(property, {Phrase("expose-on-spawn",
                                            "%1 has ExposeOnSpawn but is not visible to Blueprints, so it gets no pin "
                                            "and UnrealHeaderTool warns. Add BlueprintReadOnly or BlueprintReadWrite."),
                                     property.name()});
    else if (property.flags.has(PropertyFlag::DisableEditOnInstance))
        inspection.report(property, {Phrase("expose-on-spawn",
                                            "%1 has ExposeOnSpawn but is shown on defaults only, so it gets no pin and "
                                            "UnrealHeaderTool warns. Use EditAnywhere, or remove ExposeOnSpawn."),
                                     property.name()});
}

} // namespace

Check exposeOnSpawn()
{
    return {Phrase("expose-on-spawn", "ExposeOnSpawn that cannot work"), Severity::Warning, findExposeOnSpawn,
            Reach::Headers};
}

} // namespace propscope::checks
