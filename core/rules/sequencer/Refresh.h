#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"

namespace propscope {

/// What a class does to make a change of a property show, none of which a direct write by Sequencer runs.
struct Refresh {
    /// PostEditChangeProperty, OnConstruction, or the word RepNotify.
    Text trigger;
    const Type* owner = nullptr;
    Location location;
    /// What is called, for a sentence: "UpdateSun()".
    std::vector<std::string> calls;
    /// The lines that do the same in a setter. A call that may not compile in a header stands there as a comment.
    std::vector<std::string> body;
    /// No line of `body` is such a comment.
    bool isComplete = true;
    /// A packaged game leaves out some of `body`.
    bool isPartlyEditorOnly = false;
};

std::optional<Refresh> findRefresh(const Overlay& overlay, const Subject& subject);

} // namespace propscope
