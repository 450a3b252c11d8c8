#include "core/checks/Registry.h"
#include "core/rules/mirrors/Mirrors.h"

namespace propscope::checks {
namespace {

bool leadsTo(const MirrorNode& start, Text name)
{
    for (std::vector<const MirrorNode*> open{&start}; !open.empty();) {
        const MirrorNode& node = *open.back();
        open.pop_back();
        if (node.name == name)
            return true;
        for (const MirrorNode& child : node.children)
            open.push_back(&child);
    }
    return false;
}

void findNoexportCycle(const Type& type, Inspection& inspection)
{
    if (type.kind() != TypeKind::Struct || mirrorKindOf(type) == MirrorKind::Native)
        return;
    const MirrorReport mirrors = explainMirrors(inspection.overlay(), type);
    for (const MirrorNode& reference : mirrors.tree.children) {
        if (leadsTo(reference, type.name()))
            inspection.report(
                reference.location, std::string(type.name()),
                {Phrase("noexport-cycle",
                        "The noexport struct %1 leads back to itself through its %2, so UnrealHeaderTool's search for "
                        "mirrors would never end. Break the cycle, or remove noexport from one of its structs."),
                 type.name(), reference.reachedBy});
    }
}

} // namespace

Check noexportCycle()
{
    return {Phrase("noexport-cycle", "A cycle of noexport structs"), Severity::Warning, findNoexportCycle,
            Reach::Headers};
}

} // namespace propscope::checks
