#include "core/checks/Registry.h"
#include "core/checks/policy/CheckIds.h"
#include "core/model/facts/Suppression.h"

namespace propscope::checks {
namespace {

void findUnknownSuppression(Inspection& inspection)
{
    const CheckIds ids(inspection.project());
    for (const auto& suppression : inspection.project().facts<fact::Suppression>()) {
        if (!ids.has(suppression->checkId))
            inspection.report(suppression, {Phrase("unknown-suppression", "This comment suppresses nothing. %1"),
                                            ids.describeUnknown(suppression->checkId)});
    }
}

} // namespace

Check unknownSuppression()
{
    return {Phrase("unknown-suppression", "A suppression that names no check"), Severity::Warning,
            findUnknownSuppression};
}

} // namespace propscope::checks
