#include "core/checks/Registry.h"
#include "core/checks/policy/CheckIds.h"

namespace propscope::checks {
namespace {

void findUnknownSuppression(Inspection& inspection)
{
    const CheckIds ids(inspection.project());
    for (const LocatedFact& suppression : inspection.project().facts(FactKind::Suppression)) {
        if (!ids.has(suppression->subject))
            inspection.report(suppression, {Phrase("unknown-suppression", "This comment suppresses nothing. %1"),
                                            ids.describeUnknown(suppression->subject)});
    }
}

} // namespace

Check unknownSuppression()
{
    return {Phrase("unknown-suppression", "A suppression that names no check"), Severity::Warning,
            findUnknownSuppression};
}

} // namespace propscope::checks
