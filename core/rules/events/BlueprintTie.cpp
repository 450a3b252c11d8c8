#include "core/rules/events/BlueprintTie.h"
#include "core/model/facts/Names.h"

namespace propscope {
namespace {

constexpr int kMostCompilerBases = 16;

/// Casting to a class or making one of its objects says nothing about which Blueprints are made.
bool isIncidental(const Located<fact::ClassMention>& mention)
{
    const Text receiver = mention->receiver;
    return receiver.starts_with("Cast") || receiver.ends_with("Object") || receiver.ends_with("Default") ||
           receiver == "IsA";
}

const Type* assetClassOf(const Project& project, const Located<fact::ClassMention>& mention)
{
    const Type* type = isIncidental(mention) ? nullptr : project.findType(mention->className, mention.file);
    return type && isAssetClass(project, *type) ? type : nullptr;
}

/// The asset class that the same function names next, as in `if (IsChildOf<A>) Out = B`. Failing that, any that the
/// class or one of its bases names, as a factory's constructor does.
const Type* assetClassFor(const Project& project, const Located<fact::ClassMention>& mention)
{
    for (const auto& other : project.facts<fact::ClassMention>(mention->scope)) {
        const bool follows =
            other.file == mention.file && other->function == mention->function && other->position > mention->position;
        if (const Type* assetClass = follows ? assetClassOf(project, other) : nullptr)
            return assetClass;
    }
    const Type* maker = project.findType(mention->scope, mention.file);
    for (Text scope = mention->scope; !scope.empty();
         scope = maker && (maker = maker->parent) ? maker->name() : Text()) {
        for (const auto& other : project.facts<fact::ClassMention>(scope)) {
            if (const Type* assetClass = assetClassOf(project, other))
                return assetClass;
        }
    }
    return nullptr;
}

bool isOrDerivesFrom(const Project& project, Text plainClass, Text base)
{
    const auto plainTypes = project.facts<fact::PlainType>();
    for (int level = 0; level < kMostCompilerBases && plainClass != base; ++level) {
        const auto found = std::ranges::find(plainTypes, plainClass, [](const auto& type) { return type->name; });
        if (found == plainTypes.end())
            return false;
        plainClass = (*found)->firstBase;
    }
    return plainClass == base;
}

/// Empty if it cannot be told.
Text registeredTypeOf(const Project& project, const Located<fact::CompilerRegistration>& call)
{
    if (call->added == "this")
        return call->scope;
    for (const Text scope : {call->scope, Text()}) {
        for (const auto& variable : project.facts<fact::CompilerVariable>(scope)) {
            if (variable->name == call->added)
                return variable->type == "IBlueprintCompiler" ? Text() : variable->type;
        }
    }
    const bool isType = !project.facts<fact::ClassMention>(call->added).empty() ||
                        std::ranges::any_of(project.facts<fact::PlainType>(),
                                            [&](const auto& type) { return type->name == call->added; });
    return isType ? call->added : Text();
}

void findRegistration(const Project& project, Text compiler, CustomBlueprint& parts)
{
    for (const auto& call : project.facts<fact::CompilerRegistration>()) {
        const Text type = registeredTypeOf(project, call);
        if (!type.empty() && !isOrDerivesFrom(project, type, compiler))
            continue;
        parts.registration = call;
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
    return broken &&
           (broken->parentName().ends_with("Blueprint") || !project.facts<fact::BindingOverride>(type.name()).empty());
}

void findTie(const Project& project, const Type& boundClass, CustomBlueprint& parts)
{
    for (const auto& mention : project.facts<fact::ClassMention>()) {
        // A factory's SupportedClass is the class of the asset that it makes, never a Blueprint's parent.
        if (mention->className != boundClass.name() || isIncidental(mention) || mention->receiver == "SupportedClass")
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
