#include "ThrowFlare.h"

FGameplayAbilityTargetingLocationInfo UThrowFlare::MakeStart()
{
	FGameplayAbilityTargetingLocationInfo Start = MakeTargetLocationInfoFromOwnerActor();
	const FVector Hand = GetAvatarActorFromActorInfo()->GetActorLocation() + FVector(0.0, 0.0, ThrowHeight);
	Start.LiteralTransform = FTransform(Hand);
	return Start;
}
