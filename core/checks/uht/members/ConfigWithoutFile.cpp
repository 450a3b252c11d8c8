#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findConfigWithoutFile(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Config) || property.owner->kind() != TypeKind::Class)
        return;
    // What the engine's other classes name is not known.
    const Type* type = property.owner;
    while (isHeaderType(type) && !type->decl->markup.specifier("Config") && type->decl->interfaces.empty())
        type = type->parent;
    if (type && type->name() == "UObject")
        inspection.report(property, {Phrase("config-without-file",
                                            "%1 has Config, but neither %2 nor an ancestor names a config file, so "
                                            "UnrealHeaderTool rejects it. Add one, as in UCLASS(Config=Game)."),
                                     property.name(), property.owner->name()});
}

} // namespace

Check configWithoutFile()
{
    return {Phrase("config-without-file", "A Config property in a class that names no config file"), Severity::Error,
            findConfigWithoutFile, Reach::Headers};
}

} // namespace propscope::checks
