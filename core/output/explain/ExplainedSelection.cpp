#include "core/output/explain/ExplainedSelection.h"

#include "core/rules/Rules.h"
#include "core/workspace/editing/FixPlacer.h"

namespace propscope::report {
namespace {

std::vector<Subject> subjectsBelow(const Selection& selection)
{
    std::vector<Subject> subjects;
    if (selection.property) {
        for (const Property* member : selection.property->unfolded())
            subjects.push_back(selection.property->child(*member));
    } else if (!selection.function) {
        for (const Type* owner = selection.type; owner; owner = owner->parent) {
            for (const auto members : {owner->properties, owner->plainMembers}) {
                for (const Property& property : members)
                    subjects.push_back({selection.type, {&property}});
            }
        }
    }
    return subjects;
}

std::optional<MirrorReport> mirrorsOf(const Overlay& overlay, const Selection& selection)
{
    if (selection.function)
        return explainMirrors(overlay, *selection.functionOwner, *selection.function);
    const Type* type = selection.property ? selection.property->leaf().type.value.target : selection.type;
    if (type && type->kind() == TypeKind::Struct)
        return explainMirrors(overlay, *type);
    const bool isDelegate = type && (type->kind() == TypeKind::Delegate || type->kind() == TypeKind::MulticastDelegate);
    if (isDelegate && !selection.property && !type->decl->functions.empty())
        return explainMirrors(overlay, *type, type->decl->functions.front());
    return std::nullopt;
}

} // namespace

ExplainedSelection::ExplainedSelection(const Project& project, const Selection& selection)
{
    const Overlay overlay(project);
    if (const std::optional<Subject>& subject = selection.property) {
        name = subject->name();
        location = subject->leaf().location();
        FixPlacer placer(project);
        for (const QuestionInfo& info : allQuestions()) {
            explanations[info.question] = explain(overlay, *subject, info.question);
            for (Fix& fix : explanations[info.question].fixes)
                fix.diff = placer.diffOrPreview(fix);
        }
        flags = explainFlags(overlay, subject->leaf());
    } else if (selection.function) {
        name = concat(selection.type->name(), "::", selection.function->name);
        location = {selection.functionOwner->file, selection.function->line};
    } else {
        name = selection.type->name();
        location = selection.type->location();
    }
    for (Subject& subject : subjectsBelow(selection)) {
        const Verdicts verdicts = judge(overlay, subject);
        members.push_back({std::move(subject), verdicts});
    }
    mirrors = mirrorsOf(overlay, selection);
}

Outcome outcomeOf(FlagState state)
{
    switch (state) {
    case FlagState::Set: return Outcome::Passed;
    case FlagState::Unknown: return Outcome::Undecided;
    case FlagState::AddedAtStartUp: break;
    }
    return Outcome::Info;
}

std::string signatureOf(const FunctionDecl& function)
{
    std::vector<std::string> parameters;
    for (const Parameter& parameter : function.parameters)
        parameters.push_back(concat(parameter.passing == Passing::ConstReference ? "const " : "", parameter.type,
                                    parameter.passing == Passing::Value ? " " : "& ", parameter.name));
    return concat(function.returnType.empty() ? "void" : function.returnType, " ", function.name, "(",
                  joined(parameters, ", "), ")");
}

} // namespace propscope::report
