#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"

namespace propscope {

struct WhatIfSwitch {
    Text specifier;
    /// The specifier, or for a Blueprint's variable the editor's checkbox.
    Text label;
    /// "Editing", "Blueprints", "Survival": switches of one group stand together.
    Phrase group;
    bool on = false;
};

/// Specifiers ticked on and off for one property, and a supposed setter. Nothing is written anywhere.
class WhatIf {
public:
    WhatIf(const Project& project, Subject subject);

    /// Those that make sense for the property, with their present state.
    std::vector<WhatIfSwitch> switches() const;
    /// Ticking one of several that exclude each other unticks the others.
    void setSpecifier(Text specifier, bool on);

    /// "SetGlow". Empty where no setter can be supposed, as when one exists.
    std::string setterName() const;
    bool setterSupposed() const;
    void supposeSetter(bool on);

    bool changed() const { return !m_edits.empty(); }
    void reset() { m_edits.clear(); }
    /// Valid until the next change.
    Overlay overlay() const { return {*m_project, m_project->version(), m_edits}; }
    /// The new `UPROPERTY(...)` line or, for a Blueprint's variable, what to tick.
    std::string macroLine() const;

private:
    const Project* m_project;
    Subject m_subject;
    std::vector<Edit> m_edits;
};

} // namespace propscope
