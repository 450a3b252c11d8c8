#include "core/readers/code/Scanners.h"

#include "core/model/facts/Binding.h"
#include "core/model/facts/Change.h"
#include "core/model/facts/Construction.h"
#include "core/model/facts/Enumerators.h"
#include "core/model/facts/Handlers.h"
#include "core/model/facts/Names.h"
#include "core/model/facts/Persistence.h"
#include "core/model/facts/Replication.h"
#include "core/model/facts/Suppression.h"
#include "core/model/facts/Targeting.h"

namespace propscope::code {
namespace {

/// New kinds go at the end.
constexpr const FactKind* kFactKinds[] = {
    // clang-format off
    &kFactKind<fact::PlainType>, &kFactKind<fact::Alias>, &kFactKind<fact::BindingOverride>,
    &kFactKind<fact::ClassMention>, &kFactKind<fact::CompilerVariable>, &kFactKind<fact::CompilerRegistration>,
    &kFactKind<fact::BindCall>, &kFactKind<fact::UnbindCall>, &kFactKind<fact::Constructor>,
    &kFactKind<fact::Assignment>, &kFactKind<fact::ReplicationList>, &kFactKind<fact::Registration>,
    &kFactKind<fact::TargetingUse>, &kFactKind<fact::DeadLiteralWrite>, &kFactKind<fact::StructTrait>,
    &kFactKind<fact::Suppression>,
    &kFactKind<fact::DynamicHandler>,
    &kFactKind<fact::ChangeCall>, &kFactKind<fact::EditorMethod>,
    &kFactKind<fact::SerializeBody>,
    &kFactKind<fact::SerializedName>,
    &kFactKind<fact::ObjectCreation>,
    &kFactKind<fact::ReplicationSwitch>,
    &kFactKind<fact::ReplicationMacro>,
    &kFactKind<fact::UnmarkedWrite>,
    &kFactKind<fact::SubobjectSending>,
    &kFactKind<fact::ZeroEnumerator>,
    // clang-format on
};
constexpr std::size_t kKindsOfFirstRelease = 16;

} // namespace

std::span<const FactKind* const> factKinds()
{
    return kFactKinds;
}

std::span<const FactKind* const> firstReleaseFactKinds()
{
    return factKinds().first(kKindsOfFirstRelease);
}

void scanFunction(const Function& function, FactSink& sink)
{
    scanAssignments(function, sink);
    scanReplication(function, sink);
    scanSerialize(function, sink);
    scanBlueprintHooks(function, sink);
    scanDynamicHandlers(function, sink);
    scanChangeCalls(function, sink);
}

void scanFile(std::span<const Function> functions, FactSink& sink)
{
    scanObjectCreations(functions, sink);
    scanPushWrites(functions, sink);
}

} // namespace propscope::code
