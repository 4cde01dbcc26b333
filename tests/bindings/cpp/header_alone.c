/* The build puts one public header before this file. C forbids an empty one. */
int main(void) { return 0; }
