#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"

#include <functional>

// What the Why panel's tabs hold. Each function renders an answer from core; none decides anything.
// An overlay with edits is a what-if, and whatever differs from the project is then marked.

namespace propscope::ui {

class Page;

/// Fixes need a declaration to change, which a pasted list of flags does not have.
enum class Fixes : std::uint8_t { Shown, Hidden };

void addAnswer(Page& page, const Overlay& overlay, const Subject& subject, Question question,
               Fixes fixes = Fixes::Shown);
/// The picture of all the operations, then the answer for the chosen one.
void addSurvival(Page& page, const Overlay& overlay, const Subject& subject, Question chosen,
                 const std::function<void(Question)>& choose, Fixes fixes = Fixes::Shown);

/// The flag that was asked about, whether or not it is set, comes first.
void addFlags(Page& page, const Overlay& overlay, const Property& property, std::optional<PropertyFlag> asked);
/// The hex, with a button to copy it.
void addFlagsValue(Page& page, PropertyFlags flags);
/// The flag's name and value, and what it means.
void addFlagMeaning(Page& page, PropertyFlag flag);

bool hasMirrors(const Selection& selection);
void addMirrors(Page& page, const Project& project, const Selection& selection);

void addOverview(Page& page, const Project& project, const Type& type);

} // namespace propscope::ui
