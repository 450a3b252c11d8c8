#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"
#include "core/checks/uht/members/NamedFunction.h"

namespace propscope::checks {
namespace {

bool isOtherType(const Project& project, const Property& property, TypeSpelling spelling, const Type& from)
{
    if (spelling.ends_with('&'))
        spelling.remove_suffix(1);
    const PropertyType other = project.resolve(spelling, from.file);
    const ValueType& value = property.type.value;
    const auto isByte = [](const ValueType& one) {
        return one.kind == ValueKind::Enum || one.kind == ValueKind::UInt8;
    };
    if (!isKindCertain(value) || !isKindCertain(other.value) || (isByte(value) && isByte(other.value)))
        return false;
    return other.container != property.type.container || other.value.kind != value.kind;
}

bool fitsAsGetter(const Project& project, const Property& property, const FunctionLookup& found)
{
    const FunctionDecl& getter = *found.function;
    const bool isPure = firstSpecifier(getter.markup, {"BlueprintPure", "BlueprintGetter"}) ||
                        (getter.traits.has(MemberTrait::Const) && getter.markup.specifier("BlueprintCallable"));
    return isPure && getter.parameters.empty() && !getter.returnType.empty() &&
           !isOtherType(project, property, getter.returnType, *found.type);
}

bool fitsAsSetter(const Project& project, const Property& property, const FunctionLookup& found)
{
    const FunctionDecl& setter = *found.function;
    const Entry* pure = setter.markup.specifier("BlueprintPure");
    return (!pure || equalsIgnoringCase(pure->value, "false")) && setter.parameters.size() == 1 &&
           !isOtherType(project, property, setter.parameters.front().type, *found.type);
}

void findBlueprintAccessor(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::BlueprintVisible))
        return;
    const Markup& markup = property.decl->markup;
    if (const Entry* getter = markup.specifier("BlueprintGetter")) {
        const FunctionLookup found = requireFunction(property, *getter, inspection);
        if (found.function && !fitsAsGetter(inspection.project(), property, found))
            inspection.report(property, {Phrase("blueprint-accessor",
                                                "UnrealHeaderTool rejects %1 as the BlueprintGetter of %2. Make it "
                                                "UFUNCTION(BlueprintGetter), with no parameters, returning %3."),
                                         getter->value, property.name(), property.typeName});
    }
    if (const Entry* setter = markup.specifier("BlueprintSetter")) {
        const FunctionLookup found = requireFunction(property, *setter, inspection);
        if (found.function && !fitsAsSetter(inspection.project(), property, found))
            inspection.report(property,
                              {Phrase("blueprint-accessor",
                                      "UnrealHeaderTool rejects %1 as the BlueprintSetter of %2. Make it "
                                      "UFUNCTION(BlueprintSetter), with one parameter of type %3, returning void."),
                               setter->value, property.name(), property.typeName});
    }
}

} // namespace

Check blueprintAccessor()
{
    return {Phrase("blueprint-accessor", "A missing or unfit BlueprintGetter or BlueprintSetter"), Severity::Error,
            findBlueprintAccessor, Reach::Headers};
}

} // namespace propscope::checks
