#include "core/checks/Registry.h"
#include "core/model/facts/Binding.h"

namespace propscope::checks {
namespace {

void findUnguardedUnbind(Inspection& inspection)
{
    for (const auto& call : inspection.project().facts<fact::UnbindCall>()) {
        if (!call->editorOnly && call.file->moduleKind != ModuleKind::Editor)
            inspection.report(
                call,
                {Phrase("unguarded-unbind",
                        "%1 exists only in the editor, so this call breaks a game build. Put it under #if WITH_EDITOR; "
                        "in a game, stop the events with MarkAsGarbage or through the binding object."),
                 call->called});
    }
}

} // namespace

Check unguardedUnbind()
{
    return {Phrase("unguarded-unbind", "UnbindDynamicDelegates outside WITH_EDITOR"), Severity::Warning,
            findUnguardedUnbind};
}

} // namespace propscope::checks
