#pragma once

#include "core/model/Subject.h"
#include "core/rules/Question.h"

namespace propscope {

/// A property on an object of one type, with its verdicts.
struct JudgedRow {
    const Type* object = nullptr;
    const Property* property = nullptr;
    /// Set where the row was asked for by its subject, which may then be inherited or a struct's member.
    const Subject* given = nullptr;
    Verdicts verdicts;

    Subject subject() const { return given ? *given : Subject{object, {property}}; }
    /// "Glow" or "Flicker.Rate".
    std::string name() const { return given ? given->pathName() : std::string(property->name()); }
    bool isOwn() const { return property->owner == object && (!given || given->path.size() == 1); }
};

/// Each type's own properties, then its members without UPROPERTY.
std::vector<JudgedRow> judgeTypes(const Project& project, std::span<const Type> types, int jobs);
/// The rows point into `subjects`.
std::vector<JudgedRow> judgeSubjects(const Project& project, std::span<const Subject> subjects, int jobs);

} // namespace propscope
