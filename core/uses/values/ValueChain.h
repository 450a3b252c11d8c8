#pragma once

#include "core/uses/UseIndex.h"
#include "core/uses/values/DefaultValue.h"

namespace propscope {

/// A value that replaces the subject's default for some of its objects.
struct Override {
    ValueStep step;
    /// 0 if it replaces the subject's own default; else one more than the override before it that it replaces.
    std::size_t depth = 0;
};

/// Every value that a property takes in the project, from the declaration to each placed actor.
struct ValueChain {
    DefaultValue own;
    /// Subclasses, objects and start-up code, each followed by those that override it in turn.
    std::vector<Override> overrides;
};

ValueChain valueChainOf(const UseIndex& index, const Subject& subject);

} // namespace propscope
