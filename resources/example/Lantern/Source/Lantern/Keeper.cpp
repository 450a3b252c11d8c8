#include "Keeper.h"

#include "Net/UnrealNetwork.h"

void AKeeper::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AKeeper, Oil);
}
