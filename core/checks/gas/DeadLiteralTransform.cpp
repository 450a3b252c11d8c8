#include "core/checks/Registry.h"
#include "core/model/facts/Targeting.h"

namespace propscope::checks {
namespace {

void findDeadLiteralTransform(Inspection& inspection)
{
    for (const auto& write : inspection.project().facts<fact::DeadLiteralWrite>())
        inspection.report(
            write,
            {Phrase("dead-literal-transform",
                    "%1 comes from %2, whose location type ignores LiteralTransform, so this write does nothing. Also "
                    "set %1.LocationType to EGameplayAbilityTargetingLocationType::LiteralTransform."),
             write->variable, write->maker});
}

} // namespace

Check deadLiteralTransform()
{
    return {Phrase("dead-literal-transform", "A LiteralTransform that is never read"), Severity::Warning,
            findDeadLiteralTransform};
}

} // namespace propscope::checks
