FTank::FTank() : Litres(0)
{
	bOpen = false;
}
