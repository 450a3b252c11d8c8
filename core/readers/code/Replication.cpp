#include "core/model/facts/Replication.h"
#include "core/readers/code/Scanners.h"

namespace propscope::code {
namespace {

bool isReplicationMacro(Text name)
{
    return name.starts_with("DOREPLIFETIME") || name.starts_with("DISABLE_REP") ||
           name.starts_with("RESET_REPLIFETIME") || name.starts_with("DISABLE_ALL_CLASS_REPLICATED_PROPERTIES");
}

/// The parameter `TArray<FLifetimeProperty>& OutLifetimeProps`. Null if there is none.
const Token* findListParameter(Range parameters)
{
    for (const Token* at = parameters.first; at < parameters.last; ++at) {
        if (at[1].is('>') && at->is("FLifetimeProperty") && at[2].is('&') && at[3].isName())
            return at + 3;
    }
    return nullptr;
}

/// False if the arguments are not a class and a property.
bool readRegistration(const Token* macro, Text scope, FactSink& sink)
{
    Range arguments = Range::inside(macro + 1);
    const Token* owner = cpp::baseName(cpp::takeArgument(arguments));
    const Range property = cpp::takeArgument(arguments);
    const bool coversAll = macro->text().starts_with("DISABLE_ALL");
    if (!owner || (!coversAll && property.size() != 1))
        return false;
    sink.add(*macro, fact::Registration{.property = coversAll ? fact::Registration::kAllProperties : property.source(),
                                        .className = owner->is("ThisClass") ? scope : owner->text()});
    return true;
}

/// These add only what is inherited or what a Blueprint declares.
bool isKnownListCall(const Token* name)
{
    return (name->is("GetLifetimeReplicatedProps") && name[-1].is(Kind::Scope)) ||
           name->is("GetLifetimeBlueprintReplicationList");
}

} // namespace

void scanReplication(const Function& function, FactSink& sink)
{
    const bool isOverride = function.name->is("GetLifetimeReplicatedProps");
    const Token* list = findListParameter(function.parameters);
    if (!isOverride && !list)
        return;
    bool isOpaque = false;
    for (const Token* at = function.body.first; at < function.body.last; ++at) {
        const bool isCall = at->isName() && at[1].is('(');
        if (isCall && isReplicationMacro(at->text())) {
            isOpaque |= !readRegistration(at, function.scope, sink);
            at = at[1].partner();
        } else if (isCall && isKnownListCall(at)) {
            at = at[1].partner();
        } else if (list && at->is(list->text())) {
            isOpaque = true;
        } else if (cpp::looksLikeMacro(*at) && (isCall || (at[-1].is(';') && !at[1].is(Kind::Scope)))) {
            // A macro reaches the list without naming it.
            isOpaque |= !isHarmlessMacro(at->text());
        }
    }
    if (isOverride)
        sink.add(*function.name, fact::ReplicationList{.isOpaque = isOpaque});
}

} // namespace propscope::code
