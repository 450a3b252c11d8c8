#include "core/rules/events/BlueprintTie.h"

namespace propscope {
namespace {

constexpr int kMostCompilerBases = 16;

/// Casting to a class or making one of its objects says nothing about which Blueprints are made.
bool isIncidental(const LocatedFact& mention)
{
    const Text receiver = mention->detail;
    return receiver.starts_with("Cast") || receiver.ends_with("Object") || receiver.ends_with("Default") ||
           receiver == "IsA";
}

const Type* assetClassOf(const Project& project, const LocatedFact& mention)
{
    const Type* type = isIncidental(mention) ? nullptr : project.findType(mention->subject, mention.file);
    return type && isAssetClass(project, *type) ? type : nullptr;
}

/// The asset class that the same function names next, as in `if (IsChildOf<A>) Out = B`. Failing that, any that the
/// class or one of its bases names, as a factory's constructor does.
const Type* assetClassFor(const Project& project, const LocatedFact& mention)
{
    for (const LocatedFact& other : project.facts(FactKind::ClassMention, mention->scope)) {
        const bool follows =
            other.file == mention.file && other->function == mention->function && other.fact > mention.fact;
        if (const Type* assetClass = follows ? assetClassOf(project, other) : nullptr)
            return assetClass;
    }
    const Type* maker = project.findType(mention->scope, mention.file);
    for (Text scope = mention->scope; !scope.empty();
         scope = maker && (maker = maker->parent) ? maker->name() : Text()) {
        for (const LocatedFact& other : project.facts(FactKind::ClassMention, scope)) {
            if (const Type* assetClass = assetClassOf(project, other))
                return assetClass;
        }
    }
    return nullptr;
}

bool isOrDerivesFrom(const Project& project, Text plainClass, Text base)
{
    const auto plainTypes = project.facts(FactKind::PlainType);
    for (int level = 0; level < kMostCompilerBases && plainClass != base; ++level) {
        const auto found =
            std::ranges::find(plainTypes, plainClass, [](const LocatedFact& type) { return type->subject; });
        if (found == plainTypes.end())
            return false;
        plainClass = (*found)->detail;
    }
    return plainClass == base;
}

/// Empty if it cannot be told.
Text registeredTypeOf(const Project& project, const LocatedFact& added)
{
    if (added->subject == "this")
        return added->scope;
    for (const Text scope : {added->scope, Text()}) {
        for (const LocatedFact& variable : project.facts(FactKind::CompilerVariable, scope)) {
            if (variable->subject == added->subject)
                return variable->detail == "IBlueprintCompiler" ? Text() : variable->detail;
        }
    }
    const bool isType = !project.facts(FactKind::ClassMention, added->subject).empty() ||
                        std::ranges::any_of(project.facts(FactKind::PlainType),
                                            [&](const LocatedFact& type) { return type->subject == added->subject; });
    return isType ? added->subject : Text();
}

void findRegistration(const Project& project, Text compiler, CustomBlueprint& parts)
{
    for (const LocatedFact& added : project.facts(FactKind::CompilerRegistration)) {
        const Text type = registeredTypeOf(project, added);
        if (!type.empty() && !isOrDerivesFrom(project, type, compiler))
            continue;
        parts.registration = added;
        parts.registrationIsUnclear = type.empty();
        if (!type.empty())
            return;
    }
}

} // namespace

bool isAssetClass(const Project& project, const Type& type)
{
    if (type.ancestorNamed("UBlueprint"))
        return true;
    const Type* broken = type.brokenAncestor();
    return broken && (broken->parentName().ends_with("Blueprint") ||
                      !project.facts(FactKind::BindingOverride, type.name()).empty());
}

void findTie(const Project& project, const Type& boundClass, CustomBlueprint& parts)
{
    for (const LocatedFact& mention : project.facts(FactKind::ClassMention)) {
        // A factory's SupportedClass is the class of the asset that it makes, never a Blueprint's parent.
        if (mention->subject != boundClass.name() || isIncidental(mention) || mention->detail == "SupportedClass")
            continue;
        const Type* assetClass = assetClassFor(project, mention);
        if (!assetClass || !assetClass->isFromProject() || assetClass == &boundClass)
            continue;
        parts = {.boundClass = &boundClass, .assetClass = assetClass, .tie = mention};
        if (parts.tiedByCompiler())
            findRegistration(project, mention->scope, parts);
        // A factory needs no registration, so it wins over a compiler that lacks one.
        if (!parts.tiedByCompiler() || (parts.registration && !parts.registrationIsUnclear))
            return;
    }
}

} // namespace propscope
