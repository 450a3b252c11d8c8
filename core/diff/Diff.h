#pragma once

#include "core/model/Project.h"
#include "core/rules/Question.h"

namespace propscope {

enum class ChangeKind : std::uint8_t { Added, Removed, Lost, Gained, Changed };

/// A difference in behaviour. It holds no pointer into either project.
struct Change {
    ChangeKind kind = ChangeKind::Changed;
    /// "ALamp" or "ALamp::Glow". Empty for the project as a whole.
    std::string subject;
    /// "ALamp::Glow is no longer animatable".
    Message message;
    /// "SetGlow was removed". May be none.
    std::vector<Message> causes;
    /// In the new project, or in the old one for a removal.
    std::string file;
    Line line;
    /// Those whose verdict changed. The message words only the first.
    Questions questions;
    /// For a struct's member, the classes' properties in which the same change shows: "ALamp::Flicker.Rate".
    std::vector<std::string> reachedAs;
};

/// Ordered by subject.
std::vector<Change> diffProjects(const Project& before, const Project& after);

} // namespace propscope
