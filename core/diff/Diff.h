#pragma once

#include "core/model/Redirects.h"
#include "core/rules/Question.h"

namespace propscope {

enum class ChangeKind : std::uint8_t { Added, Removed, Lost, Gained, Changed };

class UseIndex;

struct LostValue {
    std::string file;
    std::string place;
    std::string member;
    std::string value;
};

/// A member, type or module that the engine now knows by another name.
struct Rename {
    RedirectKind kind = RedirectKind::Property;
    ObjectName oldName;
    ObjectName newName;
    /// A redirect or a GUID leads assets to the new name.
    bool isRedirected = false;
    /// The line for [CoreRedirects], and the file in which that belongs.
    std::string line;
    std::string redirectFile;
    /// No value where no assets were searched.
    std::optional<std::vector<LostValue>> lostValues;
};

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
    std::optional<Rename> rename;
};

/// Ordered by subject.
std::vector<Change> diffProjects(const Project& before, const Project& after);

/// The side whose assets tell what the renames without a redirect cost: the new one, unless only the old one has
/// assets on disk. Null if there is no such rename, or no asset.
ProjectPtr sideWithRenameCosts(const std::vector<Change>& changes, const ProjectPtr& before, const ProjectPtr& after);
/// Lists the values that are stored under the old names.
void addRenameCosts(std::vector<Change>& changes, const UseIndex& index);

} // namespace propscope
