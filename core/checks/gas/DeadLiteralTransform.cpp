#include "core/checks/Registry.h"
#include "core/model/TypeIndex.h"
#include "core/model/facts/Targeting.h"
#include "core/rules/targeting/StructFlow.h"
#include "core/uses/UseIndex.h"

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

void reportDeadFields(const targeting::GraphStruct& value, const SourceFile& file, Inspection& inspection)
{
    for (const targeting::Field field : value.deadFields()) {
        Message message = deadFieldMessage(value, field);
        for (const Message& step : deadFieldSteps(value, field))
            message = {Phrase("dead-literal-transform", "%1 %2"), message, step};
        // The project's own code often reads the other members.
        inspection.report({&file}, concat(shortNameOf(value.graph->blueprint), "::", value.graph->name), message,
                          field == targeting::Field::LiteralTransform ? Severity::Warning : Severity::Note);
    }
}

void findDeadEditsInGraphs(const UseIndex& index, Inspection& inspection)
{
    for (const IndexedFile& indexed : index.files()) {
        for (const Graph& graph : indexed.contents->graphs) {
            for (const targeting::GraphStruct& value : targeting::findGraphStructs(graph))
                reportDeadFields(value, *indexed.file, inspection);
        }
    }
}

} // namespace

Check deadLiteralTransform()
{
    return {.title = Phrase("dead-literal-transform", "A LiteralTransform that is never read"),
            .run = findDeadLiteralTransform,
            .onUses = findDeadEditsInGraphs};
}

} // namespace propscope::checks
