#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findCoreOnlySpecifier(const Type& type, Inspection& inspection)
{
    if (type.kind() != TypeKind::Struct || Text(type.file->path).ends_with("NoExportTypes.h"))
        return;
    if (const Entry* specifier = firstSpecifier(
            type.decl->markup, {"IsAlwaysAccessible", "HasDefaults", "HasNoOpConstructor", "IsCoreType"}))
        inspection.report(
            type, {Phrase("core-only-specifier",
                          "UnrealHeaderTool rejects %1 outside the engine's NoExportTypes.h. Remove it from %2."),
                   specifier->key, type.name()});
}

} // namespace

Check coreOnlySpecifier()
{
    return {Phrase("core-only-specifier", "A struct specifier reserved for the engine"), Severity::Error,
            findCoreOnlySpecifier, Reach::Headers};
}

} // namespace propscope::checks
