#include "Errand.h"

UErrand::UErrand()
{
	Goal = CreateDefaultSubobject<UErrandGoal>(TEXT("Goal"));
}

void UErrand::Begin()
{
	OnBegun();
}
