#include "core/rules/events/Owner.h"

#include "core/model/TypeIndex.h"
#include "core/rules/Gaps.h"
#include "core/rules/events/CustomBlueprint.h"

namespace propscope {
namespace {

Verdict followAnswer(const BindingAnswer& answer, const Trace& trace)
{
    switch (answer.kind) {
    case BindingAnswer::Kind::Always:
        return trace.pass({Phrase("binding-allowed", "The Blueprint's asset class, %1, allows dynamic binding.")},
                          answer.location, answer.overrider->name());
    case BindingAnswer::Kind::Never:
        return trace.fail(
            {Phrase("binding-refused", "The Blueprint's asset class, %1, returns false from AllowsDynamicBinding.")},
            answer.location, answer.overrider->name());
    default:
        return trace.undecided(
            {Phrase("binding-unreadable", "What %1 answers to AllowsDynamicBinding could not be read. Read that "
                                          "function, or open the file that defines it.")},
            answer.location, answer.overrider->name());
    }
}

Verdict followPlainBlueprint(const Type& type, const Trace& trace)
{
    switch (ownerKindOf(type)) {
    case OwnerKind::Actor:
        return trace.pass({Phrase("actor-owner", "%1 is an actor, so its Blueprints allow dynamic binding.")},
                          type.location(), type.name());
    case OwnerKind::Widget:
        return trace.pass({Phrase("widget-owner", "%1 is a user widget, and Widget Blueprints allow dynamic binding.")},
                          type.location(), type.name());
    case OwnerKind::Unknown:
        return undecidedBecauseOf(trace, *type.brokenAncestor(),
                                  {Phrase("whether", "whether %1 is an actor or a widget"), type.name()});
    case OwnerKind::Other: break;
    }
    return trace.fail({Phrase("plain-owner", "%1 is neither an actor nor a user widget, so an ordinary Blueprint of it "
                                             "does not allow dynamic binding."),
                       Evidence::Inferred},
                      type.location(), type.name());
}

Verdict judgeBlueprintAsset(const Project& project, const Type& blueprint, const Trace& trace)
{
    const BlueprintType kind = blueprint.decl->blueprintType;
    if (kind != BlueprintType::Normal && kind != BlueprintType::LevelScript && kind != BlueprintType::None)
        return trace.fail(
            {Phrase("no-event-graph", "%1 is an interface, a library or a const Blueprint, which has no event graph.")},
            blueprint.location(), blueprint.name());
    const Text path = blueprint.decl->blueprintClass;
    const Type* assetClass = project.findType(path, blueprint.file);
    if (!assetClass && !path.empty() && ownerKindOf(blueprint) == OwnerKind::Other)
        return trace.undecided(
            {Phrase("missing-type", "The type %1 was not found. Open the plugin or engine that declares it.")},
            blueprint.location(), shortNameOf(path));
    const BindingAnswer answer = assetClass ? bindingAnswerOf(project, *assetClass) : BindingAnswer();
    return answer.kind == BindingAnswer::Kind::ActorsOnly ? followPlainBlueprint(blueprint, trace)
                                                          : followAnswer(answer, trace);
}

bool hasOwnAssetClass(const Project& project, const Type& type)
{
    if (project.facts<fact::BindingOverride>().empty())
        return false;
    const CustomBlueprint parts = findCustomBlueprint(project, type);
    return parts.tie && parts.boundClass->isFromProject() && (parts.registration || !parts.tiedByCompiler());
}

Verdict judgeCustomType(const Project& project, const Type& type, const Trace& trace)
{
    const CustomBlueprint parts = findCustomBlueprint(project, type);
    if (parts.answer.kind == BindingAnswer::Kind::ActorsOnly)
        return followPlainBlueprint(type, trace);
    const Verdict allowed = followAnswer(parts.answer, trace);
    if (parts.registrationIsUnclear)
        return both(allowed, trace.undecided(
                                 {Phrase("unclear-registration", "Something is added to GetCompilers(), but it could "
                                                                 "not be read whether that is %1. Read that call.")},
                                 parts.registration->location(), (*parts.tie)->scope));
    if (parts.tie && (parts.registration || !parts.tiedByCompiler()))
        return both(allowed,
                    trace.pass({Phrase("tied", "%1 makes the Blueprints of %2 with that class."), Evidence::Documented},
                               parts.tie->location(), (*parts.tie)->scope, parts.boundClass->name()));
    if (!hasCodeFiles(project))
        return both(allowed, trace.undecided({Phrase("no-code", "No .cpp file was read, so the factory or compiler for "
                                                                "%1 could not be looked for. Open the whole project.")},
                                             parts.assetClass->location(), parts.assetClass->name()));
    if (parts.tie)
        return trace.fail(
            {Phrase("not-registered",
                    "%1 would make the Blueprints of %2 with that class, but is never added to GetCompilers()."),
             Evidence::Documented},
            parts.tie->location(), (*parts.tie)->scope, parts.boundClass->name());
    return trace.fail({Phrase("not-tied", "No factory or compiler makes the Blueprints of %1 with that class."),
                       Evidence::Documented},
                      parts.assetClass->location(), parts.boundClass->name());
}

} // namespace

OwnerKind ownerKindOf(const Type& type)
{
    if (type.ancestorNamed("AActor"))
        return OwnerKind::Actor;
    if (type.ancestorNamed("UUserWidget"))
        return OwnerKind::Widget;
    return type.brokenAncestor() ? OwnerKind::Unknown : OwnerKind::Other;
}

Verdict allowsDynamicBinding(const Project& project, const Type& type, const Trace& trace)
{
    if (type.isBlueprint())
        return judgeBlueprintAsset(project, type, trace);
    const OwnerKind kind = ownerKindOf(type);
    const bool isBoundByEngine = kind == OwnerKind::Actor || kind == OwnerKind::Widget;
    return isBoundByEngine && !hasOwnAssetClass(project, type) ? followPlainBlueprint(type, trace)
                                                               : judgeCustomType(project, type, trace);
}

} // namespace propscope
