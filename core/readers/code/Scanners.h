#pragma once

#include "core/readers/code/FactSink.h"

namespace propscope::code {

/// Every kind of fact that the readers give.
std::span<const FactKind* const> factKinds();
/// Those of a report that does not list its kinds.
std::span<const FactKind* const> firstReleaseFactKinds();

/// Runs each scanner on a function.
void scanFunction(const Function& function, FactSink& sink);
/// Then those that need all the functions of a file.
void scanFile(std::span<const Function> functions, FactSink& sink);

void scanAssignments(const Function& function, FactSink& sink);
/// Reads GetLifetimeReplicatedProps, or a helper that takes its list.
void scanReplication(const Function& function, FactSink& sink);
void scanDynamicHandlers(const Function& function, FactSink& sink);
void scanSerialize(const Function& function, FactSink& sink);
void scanObjectCreations(std::span<const Function> functions, FactSink& sink);
void scanPushWrites(std::span<const Function> functions, FactSink& sink);
/// For a Kind::NetworkName in the body of a function.
void scanNetworkName(const Token* name, const Function& function, FactSink& sink);
/// Yields BindingOverride and ClassMention.
void scanBlueprintHooks(const Function& function, FactSink& sink);
/// Yields ChangeCall and EditorMethod.
void scanChangeCalls(const Function& function, FactSink& sink);

} // namespace propscope::code
