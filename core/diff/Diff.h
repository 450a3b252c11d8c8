#pragma once

#include "core/model/Project.h"

namespace propscope {

enum class ChangeKind : std::uint8_t { Added, Removed, Lost, Gained, Changed };

/// A difference in behaviour. It holds no pointer into either project.
struct Change {
    ChangeKind kind = ChangeKind::Changed;
    /// "ALamp" or "ALamp::Glow".
    std::string subject;
    /// "ALamp::Glow is no longer animatable".
    Message message;
    /// "SetGlow was removed". May be none.
    std::vector<Message> causes;
    /// In the new project, or in the old one for a removal.
    std::string file;
    Line line;
};

/// Ordered by subject.
std::vector<Change> diffProjects(const Project& before, const Project& after);
/// Fit for a pull request.
std::string changesAsMarkdown(const std::vector<Change>& changes);

} // namespace propscope
