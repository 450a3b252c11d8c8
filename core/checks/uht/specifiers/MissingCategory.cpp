#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

bool lacksCategory(const Property& property)
{
    return property.flags.hasAny({PropertyFlag::Edit, PropertyFlag::BlueprintVisible}) &&
           !property.decl->markup.specifierOrMeta("Category") && !isPin(property);
}

bool lacksCategory(const FunctionDecl& function)
{
    const Markup& markup = function.markup;
    const Entry* internal = markup.specifierOrMeta("BlueprintInternalUseOnly");
    return firstSpecifier(markup, {"BlueprintCallable", "BlueprintPure"}) && !markup.specifierOrMeta("Category") &&
           !firstSpecifier(markup, {"BlueprintGetter", "BlueprintSetter"}) && !markup.meta("DeprecatedFunction") &&
           (!internal || equalsIgnoringCase(internal->value, "false"));
}

void findMissingCategory(const Type& type, Inspection& inspection)
{
    if (type.file->plugin.empty())
        return;
    const Severity severity = type.file->isGamesOwnPlugin ? Severity::Note : Severity::Warning;
    // The editor already lists a property without a Category under this name.
    const std::string category(type.name().substr(1));
    constexpr Phrase problem =
        Phrase("missing-category", "%1 is exposed but has no Category, so the build fails once the "
                                   "plugin is packaged or installed in the engine. Add Category=\"...\".");
    constexpr Phrase remedy = Phrase("fix", "Put %1 in the category %2.");
    for (const Property& property : type.properties) {
        if (lacksCategory(property))
            inspection.report(property, {problem, property.name()}, severity)
                .fix({remedy, property.name(), category},
                     {{Edit::Kind::AddSpecifier, "Category", &property, nullptr, category}});
    }
    for (const FunctionDecl& function : type.decl->functions) {
        if (lacksCategory(function))
            inspection.report(type, function, {problem, function.name}, severity)
                .fix({remedy, function.name, category},
                     {{Edit::Kind::SetFunctionCategory, std::string(function.name), nullptr, &type, category}});
    }
}

} // namespace

Check missingCategory()
{
    return {Phrase("missing-category", "An exposed property or function of a plugin without a Category"),
            Severity::Warning, findMissingCategory, Reach::Headers};
}

} // namespace propscope::checks
